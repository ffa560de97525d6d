import * as native from "./native.js";
import { readBoard } from "./marks.js";
import type { Board } from "./marks.js";
import { checkOptions, flagsOf } from "./rules.js";
import type { RulesText, Options, Player } from "./rules.js";

export const STATUSES = ["x_to_move", "o_to_move", "x_won", "o_won", "draw"] as const;
// By the library's byte for each standing. A bad cell throws, so 9 is never given.
const REASONS = { 5: "floating", 6: "wrong_counts", 7: "both_won", 8: "played_after_win", 10: "unreachable" } as const;
const UNDECIDED = 11;
const WINNERS = [null, "X", "O", "both"] as const;
export type Status = (typeof STATUSES)[number];
export type Reason = (typeof REASONS)[keyof typeof REASONS];

export interface Line {
  player: Player;
  start: number;
  end: number;
  cells: number[];
}

export interface Verdict {
  winner: Player | "both" | null;
  /** "undecided" means that the search for an order of moves reached its limit, so the board may well be from a game. */
  status: Status | "illegal" | "undecided";
  /** Only if the status is "illegal". */
  reason?: Reason;
  lines: Line[];
  /** Only for an unfinished game of plain 3×3. */
  bestMoves?: number[];
}

/** From the player, start, end and step of each. */
export function linesOf(numbers: ArrayLike<number>): Line[] {
  const lines: Line[] = [];
  for (let index = 0; index < numbers.length; index += 4) {
    const start = numbers[index + 1];
    const end = numbers[index + 2];
    const cells = [start];
    for (let cell = start; cell < end; ) cells.push((cell += numbers[index + 3]));
    lines.push({ player: numbers[index] === 0 ? "X" : "O", start, end, cells });
  }
  return lines;
}

/** Who has won a board, and whether a game can reach it. Bad input throws an Error. */
export function judge(board: Board, options?: RulesText | Options): Verdict {
  const { rules, bytes } = readBoard(board, checkOptions(options));
  const { width, height, k } = rules;
  const answer = native.judge(width, height, k, flagsOf(rules), bytes);
  const winner = WINNERS[answer & 3];
  const standing = (answer >> 2) & 15;
  const bestMoves = answer >> 6;

  const lines = winner === null ? [] : linesOf(native.lines(width, height, k, flagsOf(rules), bytes));
  if (standing === UNDECIDED) return { winner, status: "undecided", lines };
  if (standing >= STATUSES.length) return { winner, status: "illegal", lines, reason: REASONS[standing as keyof typeof REASONS] };
  if (bestMoves === 0) return { winner, status: STATUSES[standing], lines };
  return { winner, status: STATUSES[standing], lines, bestMoves: [0, 1, 2, 3, 4, 5, 6, 7, 8].filter((cell) => (bestMoves >> cell) & 1) };
}

/** Cells, in an order that plays a board from an empty one. It throws an Error if there is none. */
export function findMoves(board: Board, options?: RulesText | Options): number[] {
  const { rules, bytes } = readBoard(board, checkOptions(options));
  return [...native.find_moves(rules.width, rules.height, rules.k, flagsOf(rules), bytes)];
}
