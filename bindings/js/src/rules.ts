import { checkNames, flag, isObject, oneOf, player, refuse, whole } from "./check.js";
import * as native from "./native.js";

export type Player = "X" | "O";
export type GameName = "tic-tac-toe" | "connect-four" | "gomoku" | "renju";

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
export type Options = Partial<Rules> & { game?: GameName };

/** The rules that a caller gave, checked. The others are undefined. */
export type Given = Partial<Rules>;

const KNOWN: Record<GameName, Given> = {
  "tic-tac-toe": { width: 3, height: 3, k: 3 },
  "connect-four": { width: 7, height: 6, k: 4, gravity: true },
  gomoku: { width: 15, height: 15, k: 5 },
  renju: { width: 15, height: 15, k: 5, renju: true },
};
const GAME_NAMES = Object.keys(KNOWN) as GameName[];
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

const known = (game: unknown): Given => (game === undefined || game === null ? {} : KNOWN[oneOf("game", game, GAME_NAMES)]);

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
export function flagsOf({ exact, gravity, first, renju }: Rules): number {
  return (exact ? 1 : 0) + (gravity ? 2 : 0) + (first === "O" ? 4 : 0) + (renju ? 8 : 0);
}
