import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, Opponent, judge } from "noughts";

// Two open threes would meet at h8.
const [MOVES, H8] = [[110, 210, 111, 180, 127, 150, 142, 120], 112];
const after = (moves) => Game.fromJSON({ ...new Game("renju").toJSON(), moves });

test("a foul is listed, named and refused", () => {
  const game = after(MOVES);
  assert.deepEqual([game.forbiddenMoves(), game.foul(H8), game.foul(0), game.foul(999)], [[H8], "double_three", null, null]);
  assert.ok(!game.legalMoves().includes(H8));
  assert.throws(() => game.play(H8), /forbidden/);
  assert.throws(() => new Game({ game: "renju", width: 19 }), /15×15/);
});

test("a stored game says renju, and may end with a foul", () => {
  const lost = after([...MOVES, H8]);
  assert.deepEqual([lost.status, lost.toJSON().rules.renju, "renju" in new Game("gomoku").toJSON().rules], ["o_won", true, false]);
  assert.deepEqual([lost.clone().legalMoves(), new Opponent().choose(lost), lost.undo(), lost.status], [[], null, H8, "x_to_move"]);
  assert.throws(() => after([...MOVES, H8, 0]), /index 8.*forbidden/);
});

test("only White wins with six", () => {
  assert.deepEqual(["X", "O"].map((mark) => judge(mark.repeat(6).padEnd(225, "."), "renju").winner), [null, "O"]);
});

test("a timed move is sound however short the time", () => {
  const [threat, quiet] = [after([0, 30, 1, 31, 2, 32, 3]), after(MOVES)];
  assert.deepEqual([-1, 0, 10].map((limit) => new Opponent().chooseWithin(threat, limit)), [4, 4, 4]);
  assert.ok(quiet.legalMoves().includes(new Opponent().chooseWithin(quiet, 20)));
  assert.throws(() => new Opponent().chooseWithin(quiet, "20"), /milliseconds/);
});
