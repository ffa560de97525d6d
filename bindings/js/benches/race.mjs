// Races `noughts/classic` against the usual function: node race.mjs [OTHER_BUILD/noughts.js]
// It races `judge` and `Game` against the other build, or with none against themselves.

import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { winner } from "noughts/classic";

const start = performance.now();
const ours = await import("noughts");
const imported = performance.now();
ours.forecasts(new ours.Game("connect-four"));
console.log(`import: ${(imported - start).toFixed(0)} ms, and the first search ${(performance.now() - imported).toFixed(0)} ms`);

const LINES = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

function usual(squares) {
  for (let index = 0; index < LINES.length; index++) {
    const [a, b, c] = LINES[index];
    if (squares[a] && squares[a] === squares[b] && squares[a] === squares[c]) return squares[a];
  }
  return null;
}

/** The same with no list of lines to read. */
function unrolled([a, b, c, d, e, f, g, h, i]) {
  if (e !== null && ((e === a && e === i) || (e === b && e === h) || (e === c && e === g) || (e === d && e === f))) return e;
  if (a !== null && ((a === b && a === c) || (a === d && a === g))) return a;
  return i !== null && ((i === c && i === f) || (i === g && i === h)) ? i : null;
}

let seed = 1;
const below = (count) => (seed = (seed * 48271) % 2147483647) % count;

/** Each is from a random game of its own, stopped at a random move. */
function positions(rules, count) {
  return Array.from({ length: count }, () => {
    const game = new ours.Game(rules);
    for (let legal; (legal = game.legalMoves()).length > 0; ) game.play(legal[below(legal.length)]);
    for (let left = below(game.history.length); left > 0; left--) game.undo();
    return game;
  });
}

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

function race(name, inputs, ...calls) {
  for (const input of inputs) assert.deepEqual(calls[0](input), calls[1](input));
  // Each gets a loop of its own, which the engine can compile for that one call.
  const loops = calls.map((call, side) => new Function("call", `// ${name} ${side}
    return (inputs) => { let found = 0; for (let i = 0; i < inputs.length; i++) found += call(inputs[i]) !== null; return found; }`)(call));
  const rounds = Array.from({ length: 31 }, () => loops.map((loop) => {
    const before = performance.now();
    loop(inputs);
    return ((performance.now() - before) * 1e6) / inputs.length;
  }));
  const [mine, theirs] = [0, 1].map((side) => median(rounds.map((round) => round[side])).toFixed(1));
  console.log(`${name}: ${mine} ns against ${theirs}, ${median(rounds.map(([a, b]) => b / a)).toFixed(2)} times as fast`);
}

const squares = positions("tic-tac-toe", 20_000).map((game) => game.cells);
race("winner, against the usual function", squares, winner, usual);
race("winner, against that unrolled", squares, winner, unrolled);

const theirs = process.argv[2] ? await import(pathToFileURL(process.argv[2])) : ours;
const both = (call) => [ours, theirs].map((build) => call.bind(null, build));
race("judge, 3x3 text", positions("tic-tac-toe", 2000).map(String), ...both((build, text) => build.judge(text)));
for (const rules of ["tic-tac-toe", "connect-four", "gomoku"]) {
  const games = positions(rules, 1000);
  race(`judge, ${rules}`, games.map((game) => game.cells), ...both((build, cells) => build.judge(cells, rules)));
  race(`a game of ${rules}, move by move`, games.slice(0, 50).map((game) => game.history), ...both((build, moves) => {
    const game = new build.Game(rules);
    return moves.map((cell) => [game.play(cell), game.cells, game.lines]).at(-1);
  }));
}
