import { oneOf, refuse, seedBits } from "./check.js";
import { Game } from "./game.js";
import { ready, withTwin } from "./lazy.js";
import { readBoard } from "./marks.js";
import type { Board } from "./marks.js";
import { partsOfGame, partsOfGrid } from "./parts.js";
import type { Parts } from "./parts.js";
import { checkOptions } from "./rules.js";
import type { RulesText, Options } from "./rules.js";
import { Ultimate, moveOf } from "./ultimate.js";
import type { UltimateMove } from "./ultimate.js";

const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** A player for any rules, and for ultimate. The same seed and the same board give the same move. */
export class Opponent {
  readonly difficulty: Difficulty;
  readonly seed: number;

  constructor(difficulty: Difficulty = "hard", seed?: number) {
    this.difficulty = oneOf("difficulty", difficulty, DIFFICULTIES);
    this.seed = seed ?? Math.floor(Math.random() * 2 ** 32);
    seedBits(this.seed);
  }

  /** A board and a cell for the player to move, or null once the game is over. */
  choose(game: Ultimate): UltimateMove | null;
  /** A cell for the player to move, or null once the game is over. */
  choose(game: Game): number | null;
  /** The same, for any board that `judge` takes. */
  choose(board: Game | Board, rules?: RulesText | Options): number | null;
  choose(board: Ultimate | Game | Board, rules?: RulesText | Options): UltimateMove | number | null {
    if (board instanceof Ultimate) return chosen(this, board);
    return chosen(this, board instanceof Game ? partsOfGame(board) : partsOfGrid(readBoard(board, checkOptions(rules))));
  }

  /** As `choose`, but "hard" thinks for so many milliseconds, unless it proves the result sooner. */
  chooseWithin(game: Ultimate, milliseconds: number): UltimateMove | null;
  chooseWithin(game: Game, milliseconds: number): number | null;
  chooseWithin(game: Ultimate | Game, milliseconds: number): UltimateMove | number | null {
    const start = performance.now();
    const position = game instanceof Ultimate ? game : partsOfGame(game);
    if (!Number.isFinite(milliseconds)) refuse("a time limit", "a number of milliseconds", milliseconds);
    return chosen(this, position, start + milliseconds);
  }
}

function chosen({ difficulty, seed }: Opponent, position: Ultimate | Parts, deadline?: number): UltimateMove | number | null {
  const player = [DIFFICULTIES.indexOf(oneOf("difficulty", difficulty, DIFFICULTIES)), seedBits(seed), deadline] as const;
  if (!(position instanceof Ultimate)) return ready().choose(...position, ...player) ?? null;
  const number = withTwin(ready().Nine.parse(position.state.text), (twin) => twin.choose(...player));
  return number === undefined ? null : moveOf(number);
}
