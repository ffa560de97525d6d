import assert from "node:assert/strict";
import test from "node:test";
import { Game, MoveError, bestMoves, findMoves, forecasts, judge, review } from "noughts";

const four = (columns) => Game.fromRecord("connect-four", columns, { movesFrom: 1 });

test("a record is read, and written in each notation", () => {
  const game = four("4453");
  assert.deepEqual([game.history, game.record(), game.record("columns", { movesFrom: 1 }), game.record("letters")], [[38, 31, 39, 37], "3342", "4453", "d1 d2 e1 c1"]);
  for (const notation of ["cells", "columns", "pairs", "letters", "letters-without-i", "sgf", "psq"]) {
    assert.deepEqual(Game.fromRecord("connect-four", game.record(notation), { notation, movesFrom: 0 }), game);
  }
  const setUp = Game.fromRecord("gomoku", "(;GM[4]SZ[15]AB[aa]AW[ba];B[hh])");
  assert.deepEqual([setUp.history, setUp.cells.slice(0, 3), Game.fromJSON(setUp.toJSON())], [[112], ["X", "O", null], setUp]);
});

test("a record with two readings, or bad options, is refused", () => {
  for (const [options, message] of [
    [undefined, /from 0 or from 1/],
    [{ movesFrom: 2 }, /movesFrom/],
    [{ moves_from: 1 }, /unknown option moves_from/],
    [{ notation: "chess" }, /invalid notation .chess.: expected cells/],
    [{ notation: 1 }, /a notation/],
    [1, /an object/],
  ]) {
    assert.throws(() => Game.fromRecord("connect-four", "4453", options), message);
  }
  assert.throws(() => four(4453), /must be text/);
  assert.throws(() => new Game({}, "X........").record(), /only SGF/);
});

test("a refused move gives its reason, and its place in a list", () => {
  for (const [call, reason, index] of [
    [() => four("").play(0), "in_air", null],
    [() => four("").play(42), "off_board", null],
    [() => four("1").play(35), "taken", null],
    [() => four("111111").playColumn(0), "column_full", null],
    [() => four("1212121").playColumn(5), "game_over", null],
    [() => new Game().playColumn(0), "no_gravity", null],
    [() => four("1111111"), "column_full", 6],
    [() => Game.fromJSON({ rules: {}, moves: [4, 4] }), "taken", 1],
  ]) {
    assert.throws(call, MoveError);
    assert.throws(call, { reason, index });
  }
});

test("turn, winner, isOver and winningMoves", () => {
  const facts = (game) => [game.turn, game.winner, game.isOver, game.winningMoves(), game.winningMoves("O")];
  assert.deepEqual(facts(four("121212")), ["X", null, false, [14], [15]]);
  assert.deepEqual(facts(four("1212127")), ["O", null, false, [15], [15]]);
  assert.deepEqual(facts(four("12121272")), [null, "O", true, [], []]);
  assert.deepEqual(facts(new Game({}, "XOX/XOO/OXX")), [null, null, true, [], []]);
  assert.throws(() => four("").winningMoves("red"), /player/);
});

test("findMoves plays the board, or says why nothing does", () => {
  const { cells } = four("445334617");
  const replayed = Game.fromJSON({ ...four("").toJSON(), moves: findMoves(cells, "connect-four") });
  assert.deepEqual(replayed.cells, cells);
  assert.equal(judge(".../X../O..", { gravity: true }).reason, "unreachable");
  assert.throws(() => findMoves(".../X../O..", { gravity: true }), /no order of moves/);
});

test("the openings take no node, and each agrees with those after it", () => {
  for (const columns of ["", "4", "44", "445", "4455", "44556", "445561", "4455611", "1234567", "7712"]) {
    const game = four(columns);
    const score = ({ winner, movesLeft }) => (winner === null ? 0 : winner === game.turn ? 50 - movesLeft : movesLeft - 50);
    const after = forecasts(game, 0);
    const top = Math.max(...after.map(score));
    const best = after.filter((move) => score(move) === top);
    assert.deepEqual(bestMoves(game, 0), best.map(({ cell }) => cell).sort((a, b) => a - b));
    if (columns) assert.deepEqual(review(game, 0).at(-1).after, { winner: best[0].winner, movesLeft: best[0].movesLeft + 1 });
  }
  assert.deepEqual(forecasts(four("4455"), 0)[2], { cell: 37, winner: "X", movesLeft: 2 });
});

test("a review marks the moves that threw a result away", () => {
  const moves = review(Game.fromRecord({}, "4 1 7", { movesFrom: 0 }));
  assert.deepEqual(moves.map(({ cell, player, isMistake }) => [cell, player, isMistake]), [[4, "X", false], [1, "O", true], [7, "X", true]]);
  assert.deepEqual([moves[1].before, moves[1].after], [{ winner: null, movesLeft: 8 }, { winner: "X", movesLeft: 5 }]);
  assert.deepEqual(review(four("444444333"), 0).map(({ after }) => after === null), [...Array(8).fill(false), true]);
});

test("a dead draw is told before the board is full", () => {
  const [dead, alive] = ["XXO/OOX/X..", "XOX/OOX/.X."].map((board) => new Game(undefined, board));
  assert.deepEqual([dead.isDeadDraw(), dead.isOver, alive.isDeadDraw()], [true, false, false]);
});
