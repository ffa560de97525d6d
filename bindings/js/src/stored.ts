// The JSON in which Rust, Python and JavaScript all store a game.

import { isObject, refuse } from "./check.js";
import { listOf } from "./marks.js";
import type { Options, Player } from "./rules.js";

/** The form in which Rust and Python store a game too. */
export interface StoredGame {
  rules: { width: number; height: number; k: number; exact_length?: boolean; gravity?: boolean; first?: Player; renju?: boolean };
  start?: string;
  moves: number[];
}

const GAME_KEYS = ["rules", "start", "moves"];
const RULE_KEYS = ["width", "height", "k", "exact_length", "gravity", "first", "renju"];

/** Whether they differ by at most one letter, or by two that changed places. */
function isNear(typed: string, known: string): boolean {
  let same = 0;
  while (same < known.length && typed[same] === known[same]) same++;
  const [rest, wanted] = [typed.slice(same), known.slice(same)];
  const swapped = wanted.slice(1, 2) + wanted.slice(0, 1) + wanted.slice(2);
  return rest.slice(1) === wanted.slice(1) || rest.slice(1) === wanted || rest === wanted.slice(1) || rest === swapped;
}

/** Keys of the caller's own, such as `id`, are let through, unless they seem to hold a part of the game. */
function checkKeys(stored: Record<string, unknown>): void {
  for (const [key, value] of Object.entries(stored)) {
    if (GAME_KEYS.includes(key) || value === undefined) continue;
    const meant = GAME_KEYS.find((known) => isNear(key.toLowerCase(), known));
    if (meant) throw new Error(`unknown key ${key}: did you mean ${meant}?`);
    if (stored.moves === undefined && isObject(value)) throw new Error(`unknown key ${key}, and no moves`);
  }
}

function optionsOf(rules: unknown): unknown {
  if (!isObject(rules) || Array.isArray(rules)) refuse("a stored game's rules", "an object", rules);
  const unknown = Object.keys(rules).find((key) => !RULE_KEYS.includes(key));
  if (unknown) throw new Error(`unknown rule ${unknown}`);
  const { exact_length: exact, ...others } = rules;
  return { ...others, exact };
}

/** The parts are checked when they are used. */
export function partsOf(stored: unknown): { options: Options; start: string | undefined; moves: ArrayLike<unknown> } {
  if (!isObject(stored) || Array.isArray(stored)) refuse("a stored game", "an object, as JSON.parse gives", stored);
  checkKeys(stored);
  return {
    options: optionsOf(stored.rules) as Options,
    start: stored.start as string | undefined,
    moves: listOf("moves", stored.moves === undefined ? [] : stored.moves),
  };
}
