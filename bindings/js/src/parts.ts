// A game as the module that searches takes it: its rules, its starting board, and its moves.

import { refuse } from "./check.js";
import { Game } from "./game.js";
import type { Grid } from "./marks.js";
import { flagsOf } from "./rules.js";
import { startOf } from "./state.js";

export type Parts = [Uint32Array, Uint8Array, Uint32Array];

export function partsOfGrid({ rules, bytes }: Grid, moves: number[] = []): Parts {
  return [Uint32Array.of(rules.width, rules.height, rules.k, flagsOf(rules)), bytes, new Uint32Array(moves)];
}

export function partsOfGame(game: unknown): Parts {
  if (!(game instanceof Game)) refuse("a game", "a Game", game);
  return partsOfGrid({ rules: game.rules, bytes: startOf(game.state) }, game.state.moves);
}
