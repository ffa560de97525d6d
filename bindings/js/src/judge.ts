import * as native from "./native.js";
import { complete, toNumbers } from "./rules.js";
import type { GameName, Options, Player } from "./rules.js";

/** X is "X" or 1. O is "O", 2 or -1. Empty is null, undefined, "", " ", "." or 0. */
export type Mark = string | number | null | undefined;
/** Text such as "XXX/OO./...", the cells row by row, or a list of rows. */
export type Board = string | ArrayLike<Mark> | ArrayLike<ArrayLike<Mark>>;

const STATUSES = ["x_to_move", "o_to_move", "x_won", "o_won", "draw"] as const;
const REASONS = ["floating", "wrong_counts", "both_won", "played_after_win"] as const;
export type Status = (typeof STATUSES)[number];
export type Reason = (typeof REASONS)[number];

export interface Line {
  player: Player;
  start: number;
  end: number;
  cells: number[];
}

export interface Verdict {
  winner: Player | "both" | null;
  status: Status | "illegal";
  /** Only if the board is illegal. */
  reason?: Reason;
  lines: Line[];
  /** Only for an unfinished game of plain 3×3. */
  bestMoves?: number[];
}

const LETTERS = new Map<Mark, string>([
  [null, "."], [undefined, "."], ["", "."], [" ", "."], [0, "."], [1, "X"], [2, "O"], [-1, "O"],
]);

function letter(mark: Mark): string {
  const known = LETTERS.get(mark) ?? mark;
  if (typeof known === "string" && known.length === 1) return known;
  throw new Error(`${String(mark)} is no mark: use "X", "O" or null`);
}

/** A flat board is one row. */
function rowsOf(board: Board): string[] {
  if (typeof board === "string") return board.replace(/^[\r\n]+|[\r\n]+$/g, "").split(/\/|\r?\n/).map((row) => row.replaceAll(" ", "."));
  const items = Array.from<Mark | ArrayLike<Mark>>(board);
  const isRow = (item: unknown) => (typeof item === "string" ? item.length > 1 : typeof item === "object" && item !== null);
  const rows = (items.length > 0 && items.every(isRow) ? items : [items]) as ArrayLike<Mark>[];
  return rows.map((row) => Array.from(row, letter).join(""));
}

/** Who has won a board, and whether a game can reach it. Bad input throws an Error. */
export function judge(board: Board, options: GameName | Options = {}): Verdict {
  const rows = rowsOf(board);
  const side = Math.max(1, Math.floor(Math.sqrt(rows[0].length)));
  const isFlat = rows.length === 1;
  const rules = complete(options, isFlat ? { width: side, height: side } : { width: rows[0].length, height: rows.length });
  const uneven = isFlat ? -1 : rows.findIndex((row) => row.length !== rules.width);
  if (uneven >= 0) throw new Error(`row ${uneven + 1} has ${rows[uneven].length} marks, but the board is ${rules.width} wide`);

  const answer = native.judge(toNumbers(rules), rows.join(""));
  const [winner, standing, bestMoves] = answer;
  const lines: Line[] = [];
  for (let index = 3; index < answer.length; index += 4) {
    const [player, start, end, step] = answer.subarray(index, index + 4);
    const cells = Array.from({ length: (end - start) / step + 1 }, (_, steps) => start + steps * step);
    lines.push({ player: player === 0 ? "X" : "O", start, end, cells });
  }
  const verdict: Verdict = { winner: ([null, "X", "O", "both"] as const)[winner], status: STATUSES[standing] ?? "illegal", lines };
  if (verdict.status === "illegal") verdict.reason = REASONS[standing - STATUSES.length];
  if (bestMoves !== 0) verdict.bestMoves = [0, 1, 2, 3, 4, 5, 6, 7, 8].filter((cell) => (bestMoves >> cell) & 1);
  return verdict;
}
