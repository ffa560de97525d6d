// The installed package, against plain JavaScript and the known counts.

import assert from "node:assert/strict";
import test from "node:test";
import { Game, Opponent, judge } from "noughts";

const LINES = [[0, 1, 2], [0, 3, 6], [0, 4, 8], [1, 4, 7], [2, 4, 6], [2, 5, 8], [3, 4, 5], [6, 7, 8]];

test("every 3×3 board, in every form", () => {
  const counts = {};
  for (let code = 0; code < 3 ** 9; code++) {
    const digits = Array.from({ length: 9 }, (_, cell) => Math.floor(code / 3 ** cell) % 3);
    const cells = digits.map((digit) => [null, "X", "O"][digit]);
    const rows = [0, 3, 6].map((start) => cells.slice(start, start + 3));
    const lines = LINES.filter(([a, b, c]) => cells[a] && cells[a] === cells[b] && cells[b] === cells[c]);
    const players = [...new Set(lines.map(([a]) => cells[a]))];
    const verdict = judge(cells);
    assert.equal(verdict.winner, players.length === 2 ? "both" : (players[0] ?? null));
    assert.deepEqual(verdict.lines, lines.map((line) => ({ player: cells[line[0]], start: line[0], end: line[2], cells: line })));
    const text = rows.map((row) => row.map((mark) => mark ?? ".").join("")).join("/");
    for (const form of [rows, text, Uint8Array.from(digits)]) assert.deepEqual(judge(form), verdict);
    counts[verdict.status] = (counts[verdict.status] ?? 0) + 1;
  }
  assert.deepEqual(counts, { x_to_move: 2423, o_to_move: 2097, x_won: 626, o_won: 316, draw: 16, illegal: 14205 });
});

test("options and other sizes", () => {
  assert.deepEqual(judge("X../.../..."), { winner: null, status: "o_to_move", lines: [], bestMoves: [4] });
  assert.equal(judge("X../.../...", { gravity: true }).reason, "floating");
  assert.equal(judge(".../X../O..", { gravity: true }).reason, "unreachable");
  const rows = ["X", "O", "."].map((mark) => mark.repeat(2049));
  assert.equal(judge(rows.join("/"), { k: 5, exact: true }).status, "undecided");
  assert.equal(judge("O../.../...", { first: "O" }).status, "x_to_move");
  assert.equal(judge(["XXXX", "OO.O"], { k: 3, exact: true }).winner, null);
  assert.equal(judge(Array(42).fill(null), "connect-four").status, "x_to_move");
});

test("bad input throws an Error that names the cause", () => {
  for (const [call, message] of [
    [() => judge("XXQ/.../..."), /invalid mark 'Q'/],
    [() => judge([257, 0, 0, 0]), /invalid mark 257/],
    [() => judge("XXX/OO/...."), /row 2 has 2 cells/],
    [() => judge("XXXOO..."), /expected a square board, found 8 cells/],
    [() => judge("..../...."), /needs k/],
    [() => judge(".........", { gravty: true }), /unknown option gravty/],
    [() => new Game({ width: 2 ** 32 + 3, height: 3, k: 3 }), /whole number/],
    [() => new Game().play(0.5), /whole number/],
    [() => new Game().play(null), /whole number/],
    [() => new Game().playColumn(0), /do not fall/],
    [() => Game.fromJSON({ rules: { width: 3, height: 3, k: 3 }, moves: [4, 4] }), /taken/],
    [() => new Opponent("expert"), /medium/],
  ]) {
    assert.throws(call, { name: "Error", message });
  }
});

test("a game is played, undone and stored", () => {
  const game = new Game({}, ".../.X./...");
  game.play(0);
  assert.throws(() => game.play(0));
  const stored = '{"rules":{"width":3,"height":3,"k":3,"exact_length":false,"gravity":false,"first":"X"},"start":".../.X./...","moves":[0]}';
  assert.equal(JSON.stringify(game), stored);
  const copy = Game.fromJSON(JSON.parse(stored));
  assert.deepEqual([String(copy), copy.undo(), copy.undo()], ["O../.X./...", 0, null]);
  const hard = new Opponent("hard", 1);
  for (let cell; (cell = hard.choose(game)) !== null; ) game.play(cell);
  assert.equal(game.status, "draw");

  const four = new Game("connect-four");
  assert.equal([3, 4, 3, 4, 3, 4, 3].map((column) => four.playColumn(column)).at(-1), "x_won");
  assert.deepEqual([four.lines[0].cells, four.legalMoves()], [[17, 24, 31, 38], []]);
});
