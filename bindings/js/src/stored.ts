// The JSON in which every language stores a game. The library reads it.

import { isObject, refuse } from "./check.js";
import { listOf } from "./marks.js";
import type { Player } from "./rules.js";

/** The form in which Rust and Python store a game too. */
export interface StoredGame {
  rules: { width: number; height: number; k: number; exact_length?: boolean; gravity?: boolean; first?: Player; renju?: boolean };
  start?: string;
  moves: number[];
}

/** JSON has no typed arrays, sets or big integers. */
function asPlain(_: string, value: unknown): unknown {
  if (typeof value === "bigint") return String(value);
  return isObject(value) && !Array.isArray(value) && Symbol.iterator in value ? Array.from(listOf("a list", value)) : value;
}

export function jsonOf(stored: unknown): string {
  if (!isObject(stored) || Array.isArray(stored)) refuse("a stored game", "an object, as JSON.parse gives", stored);
  try {
    return JSON.stringify({ ...stored }, asPlain);
  } catch (error) {
    throw new Error(`a stored game must be plain data: ${(error as Error).message}`, { cause: error });
  }
}
