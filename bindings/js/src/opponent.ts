import * as searching from "../generated/searching.js";
import spelling from "../generated/searching.txt";
import { oneOf, refuse, seedBits, whole } from "./check.js";
import { Game } from "./game.js";
import { bytesOf } from "./spelling.js";
import { PLAYERS, readBoard } from "./marks.js";
import type { Board } from "./marks.js";
import { checkOptions, flagsOf } from "./rules.js";
import type { GameName, Options, Player } from "./rules.js";
import { startOf } from "./state.js";

const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

let isReady = false;

/** The searches' module is made on first use. So a bundler can leave it out of a program that has none. */
function ready(): typeof searching {
  if (!isReady) searching.initSync({ module: bytesOf(spelling) });
  isReady = true;
  return searching;
}

/** A game as that module takes it: its rules, its starting board, and its moves. */
function partsOf(board: Game | Board, options?: GameName | Options): [Uint32Array, Uint8Array, Uint32Array] {
  const isGame = board instanceof Game;
  const { rules, bytes } = isGame ? { rules: board.rules, bytes: startOf(board.state) } : readBoard(board, checkOptions(options));
  return [Uint32Array.of(rules.width, rules.height, rules.k, flagsOf(rules)), bytes, Uint32Array.from(isGame ? board.state.moves : [])];
}

/** A player for any rules. The same seed and the same board give the same move. */
export class Opponent {
  readonly difficulty: Difficulty;
  readonly seed: number;

  constructor(difficulty: Difficulty = "hard", seed?: number) {
    this.difficulty = oneOf("difficulty", difficulty, DIFFICULTIES);
    this.seed = seed ?? Math.floor(Math.random() * 2 ** 32);
    seedBits(this.seed);
  }

  /** A cell for the player to move, or null once the game is over. */
  choose(game: Game): number | null;
  /** The same, for any board that `judge` takes. */
  choose(board: Game | Board, rules?: GameName | Options): number | null;
  choose(board: Game | Board, rules?: GameName | Options): number | null {
    return chosen(this, partsOf(board, rules));
  }

  /** As `choose`, but "hard" thinks for so many milliseconds, unless it proves the result sooner. */
  chooseWithin(game: Game, milliseconds: number): number | null {
    const start = performance.now();
    if (!(game instanceof Game)) refuse("a game", "a Game", game);
    if (!Number.isFinite(milliseconds)) refuse("a time limit", "a number of milliseconds", milliseconds);
    return chosen(this, partsOf(game), start + milliseconds);
  }
}

function chosen({ difficulty, seed }: Opponent, parts: ReturnType<typeof partsOf>, deadline?: number): number | null {
  const level = DIFFICULTIES.indexOf(oneOf("difficulty", difficulty, DIFFICULTIES));
  return ready().choose(...parts, level, seedBits(seed), deadline) ?? null;
}

/** How the game ends after a move, if the winner hurries and the loser delays. */
export interface Forecast {
  cell: number;
  /** Null for a draw. */
  winner: Player | null;
  /** After this one, counting both players'. */
  movesLeft: number;
}

/**
 * A forecast for each move, in the order of `legalMoves`. It throws an Error on more than 64 cells, under
 * exact length, or if the search needs more than `maxNodes` positions. Each call starts afresh.
 */
export function forecasts(game: Game, maxNodes: number = 10_000_000): Forecast[] {
  if (!(game instanceof Game)) refuse("a game", "a Game", game);
  const limit = whole("maxNodes", maxNodes, Infinity);
  const numbers = ready().forecasts(...partsOf(game), limit);
  return Array.from({ length: numbers.length / 3 }, (_, move) => {
    const [cell, winner, movesLeft] = numbers.subarray(3 * move);
    return { cell, winner: PLAYERS[winner], movesLeft };
  });
}
