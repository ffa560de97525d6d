// 3×3 by a table, with no WebAssembly. `examples/classic_table.rs` writes the table.

import { FIRST_LINES, LINES } from "../generated/table.json";
import type { Mark } from "./marks.js";
import type { Player } from "./rules.js";

/** By a player's mask of nine bits: where its first line is in `LINES`, or `NONE`. */
const FIRST_LINE = Uint8Array.from(FIRST_LINES, Number);
const NONE = 8;
const X = 1;
const O = 1 << 9;

function rareBit(mark: Mark): number {
  if (mark === 0 || mark === undefined || mark === "" || mark === "." || mark === " ") return 0;
  if (mark === 1 || mark === "x") return X;
  if (mark === 2 || mark === -1 || mark === "o") return O;
  throw new Error(`invalid mark ${typeof mark === "object" ? "(an object)" : String(mark)}: expected "X", "O" or null`);
}

/** A bit for each cell of a row that is not null. */
function nonNulls(squares: ArrayLike<Mark>, first: number): number {
  return (+(squares[first] !== null) | (+(squares[first + 1] !== null) << 1) | (+(squares[first + 2] !== null) << 2)) << first;
}

/** X's mask, with O's above it. A branch on each mark would often be mispredicted, so there is none. */
function masksOf(squares: ArrayLike<Mark>): number {
  if (squares?.length !== 9) throw new Error("a board is nine marks");
  // Nulls are set aside first, since a comparison is quick only if it has never met one.
  let left = nonNulls(squares, 0) | nonNulls(squares, 3) | nonNulls(squares, 6);
  let masks = 0;
  while (left !== 0) {
    const cell = 31 - Math.clz32(left);
    const mark = squares[cell];
    masks |= (+(mark === "X") | (+(mark === "O") << 9) || rareBit(mark)) << cell;
    left ^= 1 << cell;
  }
  return masks;
}

const WINNERS = [null, "X", "O", "both"] as const;

/** Who has a line, from nine marks as `judge` takes them. Anything else throws an Error. */
export function winner(squares: ArrayLike<Mark>): Player | "both" | null {
  const masks = masksOf(squares);
  return WINNERS[+(FIRST_LINE[masks & 511] < NONE) + 2 * +(FIRST_LINE[masks >> 9] < NONE)];
}

/** The three cells of the first line that `judge` would list, or null. */
export function winningLine(squares: ArrayLike<Mark>): [number, number, number] | null {
  const masks = masksOf(squares);
  const first = Math.min(FIRST_LINE[masks & 511], FIRST_LINE[masks >> 9]);
  return first < NONE ? (LINES[first].slice() as [number, number, number]) : null;
}
