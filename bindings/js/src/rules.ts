import { checkNames, flag, isObject, player, refuse, whole } from "./check.js";
import * as native from "./native.js";

export type Player = "X" | "O";
export type GameName = "tic-tac-toe" | "connect-four" | "gomoku" | "renju";

/** A name or a size and k, and then any options: "gomoku,exact" or "9x9,k=5,gravity,first=O". */
export type RulesText = GameName | `${GameName},${string}` | `${number}x${number}${string}`;

export interface Rules {
  width: number;
  height: number;
  /** How many in a row win. By default, the side of a square board of up to 5. */
  k: number;
  /** A run longer than k does not win. */
  exact: boolean;
  /** Pieces fall towards the last row. */
  gravity: boolean;
  first: Player;
  /** X has the limits of Black in renju, which is 15×15 with k = 5. It is left out if false. */
  renju?: boolean;
}

/** Any of the rules, perhaps on top of a known game's. A null rule is one left out. */
export type Options = Partial<Rules> & { game?: RulesText };

/** The rules that a caller gave, checked. The others are undefined. */
export type Given = Partial<Rules>;

/** The bit of each rule after k. The same bit shifted by 4 says that the rule is left open. */
const EXACT = 1, GRAVITY = 2, O_FIRST = 4, RENJU = 8;
const MOST_TEXTS_KEPT = 64;
const parsed = new Map<string, Given>();
const CHECKS: Record<keyof Rules, (name: string, value: unknown) => unknown> = {
  width: whole,
  height: whole,
  k: whole,
  exact: flag,
  gravity: flag,
  renju: flag,
  first: (_, value) => player("first player", value),
};
const OPTION_NAMES = ["game", ...Object.keys(CHECKS)];

/** From the numbers that the WebAssembly half gives. */
export function givenOf([width, height, k, flags]: Iterable<number>): Given {
  const given: Given = { width, height, k: k || undefined };
  const has = (bit: number): boolean => (flags & bit) !== 0;
  if (!has(EXACT << 4)) given.exact = has(EXACT);
  if (!has(GRAVITY << 4)) given.gravity = has(GRAVITY);
  if (!has(O_FIRST << 4)) given.first = has(O_FIRST) ? "O" : "X";
  if (!has(RENJU << 4)) given.renju = has(RENJU);
  return given;
}

function known(game: unknown): Given {
  if (game === undefined || game === null) return {};
  if (typeof game !== "string") refuse("a game", "its name", game);
  let given = parsed.get(game);
  if (given === undefined) {
    given = givenOf(native.parse_rules(game));
    if (parsed.size < MOST_TEXTS_KEPT) parsed.set(game, given);
  }
  return given;
}

export function checkOptions(options: unknown): Given {
  if (options === undefined || options === null) return {};
  if (typeof options === "string") return known(options);
  if (!isObject(options) || Symbol.iterator in options) refuse("the rules", "a game's name or an object", options);
  const given: Record<string, unknown> = { ...known(options.game) };
  for (const [name, value] of Object.entries(checkNames(options, OPTION_NAMES))) {
    if (name !== "game") given[name] = CHECKS[name as keyof Rules](name, value);
  }
  return given;
}

/** Fills in the rules that were left out, given the board's own size. */
export function complete(given: Given, ownWidth: number, ownHeight: number): Rules {
  const { width = ownWidth, height = ownHeight, k = native.implied_k(width, height), exact = false, gravity = false, first = "X" } = given;
  if (k === undefined) throw new Error(`a ${width}x${height} board needs k`);
  return { width, height, k, exact, gravity, first, ...(given.renju && { renju: true }) };
}

/** The rules after k, as the WebAssembly half takes them. */
export function flagsOf({ exact, gravity, first, renju }: Given): number {
  return (exact ? EXACT : 0) + (gravity ? GRAVITY : 0) + (first === "O" ? O_FIRST : 0) + (renju ? RENJU : 0);
}

/** The same, with a mark on each that is left open. */
export function openFlagsOf(given: Given): number {
  const open = (rule: unknown, bit: number): number => (rule === undefined ? bit << 4 : 0);
  return flagsOf(given) + open(given.exact, EXACT) + open(given.gravity, GRAVITY) + open(given.first, O_FIRST) + open(given.renju, RENJU);
}

/** From the numbers of rules that leave nothing open. */
export const rulesOf = (numbers: Iterable<number>): Rules => complete(givenOf(numbers), 0, 0);
