// What a release stored still opens. The files in stored/ were written by it, and never change.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { Game } from "noughts";

test("games of format 2", () => {
  const lines = readFileSync(new URL("stored/games-2.jsonl", import.meta.url), "utf8").trim().split("\n");
  assert.equal(lines.length, 5);
  for (const { stored, rules, board, status, moves } of lines.map((line) => JSON.parse(line))) {
    const game = Game.fromJSON(stored);
    assert.deepEqual([game.rules, String(game), game.status], [rules, board, status]);
    assert.deepEqual([...moves.map(() => game.undo()), game.undo()], [...moves.toReversed(), null]);
  }
});
