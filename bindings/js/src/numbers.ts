// Reads the flat lists of numbers in which the searches answer.

import { STATUSES } from "./judge.js";
import type { Status } from "./judge.js";

export interface Reader {
  number(): number;
  /** A list of cells, after its length. */
  line(): number[];
  proved(): Status | null;
}

/** Calls `read` for one item after another, until the numbers run out. */
export function readAll<T>(numbers: ArrayLike<number>, read: (next: Reader, index: number) => T): T[] {
  let place = 0;
  const number = (): number => numbers[place++];
  const next: Reader = { number, line: () => Array.from({ length: number() }, number), proved: () => STATUSES[number()] ?? null };
  const items: T[] = [];
  while (place < numbers.length) items.push(read(next, items.length));
  return items;
}
