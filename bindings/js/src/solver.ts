// Perfect play, on up to 64 cells without exact length. Any other game throws an Error. Each call starts afresh.

import { whole } from "./check.js";
import type { Game } from "./game.js";
import { ready } from "./lazy.js";
import { PLAYERS } from "./marks.js";
import { partsOfGame } from "./parts.js";
import type { Player } from "./rules.js";

const USUAL_NODES = 10_000_000;

/** How a game ends, if the winner hurries and the loser delays. */
export interface Outlook {
  /** Null for a draw. */
  winner: Player | null;
  /** Counting both players'. */
  movesLeft: number;
}

/** The outlook after a move. */
export interface Forecast extends Outlook {
  cell: number;
}

/** A null is whatever the search could not settle. */
export interface ReviewedMove {
  cell: number;
  player: Player;
  /** Whether it gave away a win or a draw. A slower win is no mistake. */
  isMistake: boolean | null;
  before: Outlook | null;
  after: Outlook | null;
}

function solved(call: "forecasts" | "best_moves" | "review", game: unknown, maxNodes: unknown): Uint32Array {
  return ready()[call](...partsOfGame(game), whole("maxNodes", maxNodes, Infinity));
}

function rowsOf(numbers: Uint32Array, width: number): Uint32Array[] {
  return Array.from({ length: numbers.length / width }, (_, row) => numbers.subarray(width * row));
}

/** A forecast for each move, in the order of `legalMoves`. It throws an Error if that needs more than `maxNodes` positions. */
export function forecasts(game: Game, maxNodes: number = USUAL_NODES): Forecast[] {
  return rowsOf(solved("forecasts", game, maxNodes), 3).map(([cell, winner, movesLeft]) => ({ cell, winner: PLAYERS[winner], movesLeft }));
}

/** Every cell that wins fastest, else draws, else loses slowest. It needs fewer nodes than `forecasts`, and throws likewise. */
export function bestMoves(game: Game, maxNodes: number = USUAL_NODES): number[] {
  return [...solved("best_moves", game, maxNodes)];
}

/** Each move of the game's history, with the outlooks around it. Each position may take `maxNodes`. */
export function review(game: Game, maxNodes: number = USUAL_NODES): ReviewedMove[] {
  const outlook = (winner: number, movesLeft: number): Outlook | null => (winner < PLAYERS.length ? { winner: PLAYERS[winner], movesLeft } : null);
  const rows = rowsOf(solved("review", game, maxNodes), 5);
  const { cells, history } = game;
  return rows.map((row, turn) => ({
    cell: history[turn],
    player: cells[history[turn]] as Player,
    isMistake: [false, true, null][row[0]],
    before: outlook(row[1], row[2]),
    after: outlook(row[3], row[4]),
  }));
}
