// The rows of a board's text. A space is an empty cell, unless it only parts two marks.

import type { Given } from "./rules.js";

export function rowsOfText(text: string): string[] {
  if (!text.includes("\n") && !text.includes("\r")) return text.split("/");
  let [start, end] = [0, text.length];
  while (start < end && "\r\n".includes(text[start])) start++;
  while (start < end && "\r\n".includes(text[end - 1])) end--;
  return text.slice(start, end).split(/\/|\r?\n/);
}

/** The rows with no white space at all, and without blank lines. */
export function bareRows(text: string): string[] {
  const lines = text.split(/[\r\n]/).map((line) => line.replace(/\p{White_Space}/gu, ""));
  return lines.filter((line) => line !== "").flatMap((line) => line.split("/"));
}

/** Whether the rows as they stand are of the size given, or else square. */
function fit(rows: string[], { width, height }: Given): boolean {
  const { length } = rows[0];
  const side = Math.floor(Math.sqrt(length));
  if (rows.length === 1) return length === (width ?? side) * (height ?? side);
  if (width === undefined && height === undefined) return length === rows.length;
  return (width ?? length) === length && (height ?? rows.length) === rows.length;
}

/** "X O ." becomes "XO." if every row is like that, and the rows do not fit as they stand. */
export function withoutPartingSpaces(rows: string[], given: Given): string[] {
  if (!rows[0].includes(" ") || fit(rows, given)) return rows;
  // An indented template literal ends in a short row of spaces.
  const last = rows[rows.length - 1];
  const drawn = last.trim() === "" && last.length < rows[0].length ? rows.slice(0, -1) : rows;
  const [indent, length] = [drawn[0].search(/\S/), drawn[0].trim().length];
  const alternates = (row: string): boolean => row.search(/\S/) === indent && row.trim().length === length && !/\S\S|\s\s/.test(row.trim());
  return length > 1 && drawn.every(alternates) ? drawn.map((row) => row.trim().replaceAll(" ", "")) : rows;
}

/** Such as "XO./.X./...". */
export function textOf(bytes: Uint8Array, width: number): string {
  const text = new TextDecoder().decode(bytes.map((byte) => ".XO".charCodeAt(byte)));
  return Array.from({ length: text.length / width }, (_, row) => text.slice(row * width, (row + 1) * width)).join("/");
}
