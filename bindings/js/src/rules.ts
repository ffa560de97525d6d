export type Player = "X" | "O";
export type GameName = "tic-tac-toe" | "connect-four" | "gomoku";

export interface Rules {
  width: number;
  height: number;
  /** How many in a row win. By default, the side of a square board. */
  k: number;
  /** A run longer than k does not win. */
  exact: boolean;
  /** Pieces fall towards the last row. */
  gravity: boolean;
  first: Player;
}

/** Any of the rules, perhaps on top of a known game's. */
export type Options = Partial<Rules> & { game?: GameName };

const KNOWN = new Map<string, Options>([
  ["tic-tac-toe", { width: 3, height: 3, k: 3 }],
  ["connect-four", { width: 7, height: 6, k: 4, gravity: true }],
  ["gomoku", { width: 15, height: 15, k: 5 }],
]);

/** Fills in the rules that were left out. `size` is the board's own. */
export function complete(given: GameName | Options, size: { width: number; height: number }): Rules {
  const { game, ...options } = typeof given === "string" ? { game: given } : given;
  if (game !== undefined && !KNOWN.has(game)) throw new Error(`unknown game ${game}: use ${[...KNOWN.keys()].join(", ")}`);
  const defined = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
  const { width, height, k, exact, gravity, first, ...unknown } = {
    ...size, exact: false, gravity: false, first: "X" as Player, ...KNOWN.get(game ?? ""), ...(defined as Partial<Rules>),
  };
  // A misspelt rule, if dropped, would change the answers.
  for (const name of Object.keys(unknown)) throw new Error(`unknown option ${name}`);
  if (first !== "X" && first !== "O") throw new Error(`first is "X" or "O", not ${first}`);
  if (typeof exact !== "boolean" || typeof gravity !== "boolean") throw new Error("exact and gravity are true or false");
  if (k === undefined && width !== height) throw new Error(`a ${width}x${height} board needs k`);
  return { width, height, k: k ?? width, exact, gravity, first };
}

export function toNumbers({ width, height, k, exact, gravity, first }: Rules): Float64Array {
  return Float64Array.of(width, height, k, Number(exact), Number(gravity), Number(first === "O"));
}
