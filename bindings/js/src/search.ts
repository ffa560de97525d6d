import { oneOf, refuse, seedBits, whole } from "./check.js";
import { Game } from "./game.js";
import { PLAYERS, readBoard } from "./marks.js";
import type { Board } from "./marks.js";
import { checkOptions } from "./rules.js";
import type { GameName, Options, Player } from "./rules.js";
import { newState, twinOf } from "./state.js";

const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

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
    const level = DIFFICULTIES.indexOf(oneOf("difficulty", this.difficulty, DIFFICULTIES));
    const seed = seedBits(this.seed);
    if (board instanceof Game) return twinOf(board.rules, board.state).choose(level, seed) ?? null;
    const grid = readBoard(board, checkOptions(rules));
    return twinOf(grid.rules, newState(grid)).choose(level, seed) ?? null;
  }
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
  const numbers = twinOf(game.rules, game.state).forecasts(limit);
  return Array.from({ length: numbers.length / 3 }, (_, move) => {
    const [cell, winner, movesLeft] = numbers.subarray(3 * move);
    return { cell, winner: PLAYERS[winner], movesLeft };
  });
}
