import assert from "node:assert/strict";
import test from "node:test";
import { Game, Opponent, forecasts, judge } from "noughts";

/** Wraps every object that it hands out, and calls `onWrite` after each change, as a framework may. */
function watched(value, onWrite) {
  if (typeof value !== "object" || value === null) return value;
  return new Proxy(value, {
    get: (target, key, receiver) => watched(Reflect.get(target, key, receiver), onWrite),
    set: (target, key, item) => Reflect.set(target, key, item) && (onWrite(), true),
  });
}

test("games that take turns, some of them watched, each follow their own moves", () => {
  let seed = 1;
  const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
  for (const rules of [{}, "connect-four", { width: 9, height: 8, k: 3, exact: true, first: "O" }]) {
    const games = [new Game(rules), new Game(rules), watched(new Game(rules), () => games[0].legalMoves())];
    const lists = games.map(() => []);
    const { width, height, gravity, first } = games[0].rules;
    for (let turn = 0; turn < 3000; turn++) {
      const index = below(3);
      const [game, moves] = [games[index], lists[index]];
      const legal = game.legalMoves();
      if (below(30) === 0) [games[1], lists[1]] = [game.clone(), [...moves]];
      else if (legal.length === 0 || below(4) === 0) assert.equal(game.undo(), moves.pop() ?? null);
      else game.play(moves[moves.push(legal[below(legal.length)]) - 1]);

      const cells = Array(width * height).fill(null);
      moves.forEach((cell, ply) => (cells[cell] = (ply % 2 === 0) === (first === "X") ? "X" : "O"));
      const { status, lines } = judge(cells, game.rules);
      const isOpen = (cell) => status.endsWith("move") && !cells[cell] && (!gravity || cells[cell + width] !== null);
      assert.deepEqual([game.cells, game.history, game.status, game.lines], [cells, moves, status, lines]);
      assert.deepEqual(game.legalMoves().sort((a, b) => a - b), [...cells.keys()].filter(isOpen));
    }
  }
});

test("games are equal just when their rules, start and moves are", () => {
  const played = (rules, start, moves) => Game.fromJSON({ rules, start, moves });
  const all = () => [played({}, null, []), played({}, null, [0]), played({}, "X........", []), played({ exact_length: true }, null, []), played({}, null, [0, 1, 2]), played({}, null, [2, 1, 0])];
  all().forEach((game, index) => {
    all().forEach((other, place) => (index === place ? assert.deepEqual : assert.notDeepEqual)(game.clone(), other));
  });
});

test("what a game hands out may be changed", () => {
  const game = new Game({}, "XX./OO./...");
  game.play(2);
  const before = game.clone();
  for (const list of [game.cells, game.history, game.lines[0].cells, game.lines, game.toJSON().moves]) list.length = 0;
  assert.deepEqual(game, before);
});

test("forecasts agree with a plain search of every position", () => {
  const known = new Map();
  function solve(game) {
    const { status } = game;
    if (!status.endsWith("move")) return { winner: { x_won: "X", o_won: "O", draw: null }[status], movesLeft: 0 };
    if (known.has(String(game))) return known.get(String(game));
    const wanted = game.legalMoves().map((cell) => {
      const next = game.clone();
      next.play(cell);
      return { cell, ...solve(next) };
    });
    assert.deepEqual(forecasts(game), wanted);
    const score = ({ winner, movesLeft }) => (winner === null ? 0 : winner === status[0].toUpperCase() ? 10 - movesLeft : movesLeft - 10);
    const { winner, movesLeft } = wanted.reduce((best, move) => (score(move) > score(best) ? move : best));
    known.set(String(game), { winner, movesLeft: movesLeft + 1 });
    return known.get(String(game));
  }
  solve(new Game());
  assert.equal(known.size, 4520);
  assert.deepEqual(forecasts(new Game({}, "XXX/OO./..."), Infinity), []);
  assert.deepEqual(forecasts(new Game("connect-four"), 0).map((move) => move.winner), ["O", "O", null, "X", null, "O", "O"]);
  assert.throws(() => forecasts(new Game({ game: "connect-four", width: 8 }), 1000), /limit of nodes/);
  assert.throws(() => forecasts(new Game("gomoku")), /too large/);
});

test("the opponent takes a board as well as a game", () => {
  const opponent = new Opponent("medium", 1);
  assert.equal(opponent.choose(["X", "X", null, "O", "O", null, null, null, null]), 2);
  assert.equal(opponent.choose("XX./OO./...", { first: "O" }), 5);
  assert.equal(opponent.choose("XXX/OO./..."), null);
  assert.equal(opponent.choose(watched(new Game({}, "XX./O../..."), () => {})), 2);
});
