// A game's state is plain data, which a Proxy can watch and `deepStrictEqual` can compare. WebAssembly
// holds a twin of just the last game used, so there is nothing to free. Another game is replayed into it.

import { STATUSES } from "./judge.js";
import type { Status } from "./judge.js";
import { PLAYERS } from "./marks.js";
import type { Grid } from "./marks.js";
import * as native from "./native.js";
import { flagsOf } from "./rules.js";
import type { Player, Rules } from "./rules.js";

export interface State {
  cells: (Player | null)[];
  moves: number[];
  status: Status;
  /** As `linesOf` takes them. */
  lines: number[];
}

let held: { state: State; twin: native.Game } | undefined;

/** No bytes stand for an empty board. */
export function newTwin({ rules, bytes }: Grid, moves: ArrayLike<number> = []): native.Game {
  return new native.Game(rules.width, rules.height, rules.k, flagsOf(rules), bytes, new Uint32Array(moves));
}

function hold(state: State, twin: native.Game): native.Game {
  held?.twin.free();
  held = { state, twin };
  return twin;
}

function resultOf(twin: native.Game): Pick<State, "status" | "lines"> {
  const status = STATUSES[twin.standing()];
  return { status, lines: status === "x_won" || status === "o_won" ? [...twin.lines()] : [] };
}

export function stateOf(twin: native.Game): State {
  const bytes = twin.cells();
  const cells = Array<Player | null>(bytes.length).fill(null);
  for (let cell = 0; cell < bytes.length; cell++) cells[cell] = PLAYERS[bytes[cell]];
  const state = { cells, moves: twin.played() === 0 ? [] : [...twin.history()], ...resultOf(twin) };
  hold(state, twin);
  return state;
}

export function bytesOf(cells: (Player | null)[]): Uint8Array {
  const bytes = new Uint8Array(cells.length);
  cells.forEach((mark, cell) => (bytes[cell] = mark === null ? 0 : mark === "X" ? 1 : 2));
  return bytes;
}

/** The board before the first move. */
export function startOf({ cells, moves }: State): Uint8Array {
  const bytes = bytesOf(cells);
  for (const cell of moves) bytes[cell] = 0;
  return bytes;
}

export function twinOf(rules: Rules, state: State): native.Game {
  // Reading the moves also tells a framework that the answer depends on them.
  if (held?.state === state && held.twin.played() === state.moves.length) return held.twin;
  return hold(state, newTwin({ rules, bytes: startOf(state) }, state.moves));
}

// A watcher may run at any write to the state, and use another game. So the twin is finished with before
// the first write. And the writes come in an order that leaves the state fit to replay after each.

export function play(rules: Rules, state: State, cell: number): Status {
  const twin = twinOf(rules, state);
  twin.play(cell);
  const mover = state.status === "x_to_move" ? "X" : "O";
  const { status, lines } = resultOf(twin);
  state.moves.push(cell);
  state.cells[cell] = mover;
  state.lines = lines;
  return (state.status = status);
}

export function undo(rules: Rules, state: State): number | null {
  const cell = state.moves.at(-1);
  if (cell === undefined) return null;
  const twin = twinOf(rules, state);
  twin.undo();
  const { status, lines } = resultOf(twin);
  state.lines = lines;
  state.cells[cell] = null;
  state.moves.pop();
  state.status = status;
  return cell;
}
