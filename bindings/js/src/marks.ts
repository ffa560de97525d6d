// A board in any of its forms, as a byte for each cell.

import { isObject, refuse, shown } from "./check.js";
import * as native from "./native.js";
import { complete, openFlagsOf, rulesOf } from "./rules.js";
import type { Given, Rules } from "./rules.js";

/** X is "X" or 1. O is "O", 2 or -1. Empty is null, undefined, "", " ", "." or 0. */
export type Mark = string | number | null | undefined;
/** A picture such as "XXX/OO./...", the cells row by row, or a list of rows. */
export type Board = string | ArrayLike<Mark> | ArrayLike<ArrayLike<Mark>>;

export interface Grid {
  rules: Rules;
  /** 0 for empty, 1 for X and 2 for O. */
  bytes: Uint8Array;
}

/** By byte. */
export const PLAYERS = [null, "X", "O"] as const;
const MOST_CELLS = 4096 ** 2;
const NO_MARK = 3;
/** By character code. */
const BYTES = new Uint8Array(128).fill(NO_MARK);
[" .", "Xx", "Oo"].forEach((marks, byte) => [...marks].forEach((mark) => (BYTES[mark.charCodeAt(0)] = byte)));

function byteOf(mark: unknown): number {
  if (mark === null || mark === undefined) return 0;
  if (typeof mark === "string") return mark.length === 1 ? (BYTES[mark.charCodeAt(0)] ?? NO_MARK) : mark === "" ? 0 : NO_MARK;
  if (mark === 0 || mark === 1 || mark === 2) return mark;
  return mark === -1 ? 2 : NO_MARK;
}

function noMark(mark: unknown): never {
  throw new Error(`invalid mark ${typeof mark === "string" ? `'${shown(mark).slice(1, -1)}'` : shown(mark)}: expected "X", "O" or null`);
}

function checkCount(count: number): void {
  if (count > MOST_CELLS) throw new Error("a board has at most 4096x4096 cells");
}

/** Reads an iterator, which may be endless, only as far as a board could go. */
export function listOf(name: string, list: unknown): ArrayLike<unknown> {
  if (!isObject(list)) refuse(name, "a list", list);
  if (Number.isInteger(list.length)) {
    checkCount(list.length as number);
    return list as unknown as ArrayLike<unknown>;
  }
  if (!(Symbol.iterator in list)) refuse(name, "a list", list);
  return Array.from(list as Iterable<unknown>, (item, index) => (checkCount(index + 1), item));
}

const isRow = (item: unknown): boolean => (typeof item === "string" ? item.length > 1 : isObject(item));
const isText = (item: unknown): item is string => typeof item === "string";

function gridOfText(text: string, given: Given): Grid {
  const answer = native.read_picture(text, given.width, given.height, given.k, openFlagsOf(given));
  const bytes = answer.subarray(0, -8);
  const number = (index: number): number => answer[bytes.length + 2 * index] + 256 * answer[bytes.length + 2 * index + 1];
  return { rules: rulesOf([number(0), number(1), number(2), number(3)]), bytes };
}

/** A flat board is one row. */
function gridOfRows(rows: ArrayLike<unknown>[], given: Given): Grid {
  const { length } = rows[0];
  const side = Math.max(1, Math.floor(Math.sqrt(length)));
  const isFlat = rows.length === 1;
  const width = isFlat ? length : (given.width ?? length);
  const uneven = rows.findIndex((row) => row.length !== width);
  if (uneven >= 0) throw new Error(`row ${uneven + 1} has ${rows[uneven].length} marks, but the board is ${width} wide`);
  const count = width * rows.length;
  checkCount(count);
  const rules = isFlat ? complete(given, side, side) : complete(given, width, rows.length);
  if (count !== rules.width * rules.height) throw new Error(`${count} cells given, but the board has ${rules.width * rules.height}`);

  const bytes = new Uint8Array(count);
  let cell = 0;
  for (const row of rows) {
    for (let column = 0; column < width; column++) {
      const byte = byteOf(row[column]);
      bytes[cell++] = byte === NO_MARK ? noMark(row[column]) : byte;
    }
  }
  return { rules, bytes };
}

export function readBoard(board: unknown, given: Given): Grid {
  if (isText(board)) return gridOfText(board, given);
  const items = listOf("a board", board);
  if (!isRow(items[0]) || !Array.prototype.every.call(items, isRow)) return gridOfRows([items], given);
  const rows = Array.from(items, (row) => (isText(row) ? row : listOf("a row", row)));
  return rows.every(isText) ? gridOfText(rows.join("\n"), given) : gridOfRows(rows, given);
}
