import { judge } from "./judge.js";
import type { Line, Status } from "./judge.js";
import * as native from "./native.js";
import { complete, toNumbers } from "./rules.js";
import type { GameName, Options, Player, Rules } from "./rules.js";

/** The form in which Rust and Python store a game too. */
export interface StoredGame {
  rules: { width: number; height: number; k: number; exact_length?: boolean; gravity?: boolean; first?: Player };
  start?: string;
  moves: number[];
}

/** What the WebAssembly half replays. */
function record(rules: Rules, start: string | undefined, moves: number[]): [Float64Array, string | undefined, Float64Array] {
  // Left alone, null would become cell 0.
  return [toNumbers(rules), start, Float64Array.from(moves, (cell) => (typeof cell === "number" ? cell : NaN))];
}

/** A game in play, with undo. Cells are numbered row by row from 0. A refused move throws an Error. */
export class Game {
  readonly rules: Readonly<Rules>;
  #start: string | undefined;
  #moves: number[] = [];
  #board = "";

  /** An empty board, or one that goes on from text such as "XO./.X./...". */
  constructor(rules: GameName | Options = {}, start?: string) {
    this.rules = Object.freeze(complete(rules, { width: 3, height: 3 }));
    this.#start = start;
    this.#goTo([]);
  }

  /** Reads what `toJSON` gave, and checks every move. */
  static fromJSON({ rules: { exact_length, ...rules }, start, moves }: StoredGame): Game {
    const game = new Game({ ...rules, exact: exact_length }, start ?? undefined);
    game.#goTo([...moves]);
    return game;
  }

  #goTo(moves: number[]): void {
    this.#board = native.board(...record(this.rules, this.#start, moves));
    this.#moves = moves;
    if (moves.length === 0) this.#start = /[XO]/.test(this.#board) ? this.#board : undefined;
  }

  /** Marks a cell for the player to move, and gives the new status. */
  play(cell: number): Status {
    this.#goTo([...this.#moves, cell]);
    return this.status;
  }

  /** Drops a piece into a column, and gives the new status. */
  playColumn(column: number): Status {
    return this.play(native.landing(...record(this.rules, this.#start, this.#moves), column ?? NaN));
  }

  /** Takes back the last move and gives its cell, or null if there is none. */
  undo(): number | null {
    const cell = this.#moves.at(-1) ?? null;
    this.#goTo(this.#moves.slice(0, -1));
    return cell;
  }

  /** The cells that `play` accepts: ascending, or by column under gravity. */
  legalMoves(): number[] {
    return [...native.legal_moves(...record(this.rules, this.#start, this.#moves))];
  }

  get status(): Status {
    return judge(this.#board, this.rules).status as Status;
  }

  /** The winning lines. */
  get lines(): Line[] {
    return judge(this.#board, this.rules).lines;
  }

  /** The marks, row by row. */
  get cells(): (Player | null)[] {
    return Array.from(this.#board.replaceAll("/", ""), (mark) => (mark === "." ? null : (mark as Player)));
  }

  /** The cells played, oldest first. */
  get history(): number[] {
    return [...this.#moves];
  }

  toString(): string {
    return this.#board;
  }

  toJSON(): StoredGame {
    const { width, height, k, exact, gravity, first } = this.rules;
    const start = this.#start === undefined ? {} : { start: this.#start };
    return { rules: { width, height, k, exact_length: exact, gravity, first }, ...start, moves: this.history };
  }
}

const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** A player for any rules. The same seed and the same board give the same move. */
export class Opponent {
  readonly difficulty: Difficulty;
  readonly seed: number;

  constructor(difficulty: Difficulty = "hard", seed: number = Math.floor(Math.random() * 2 ** 32)) {
    if (!DIFFICULTIES.includes(difficulty)) throw new Error(`unknown difficulty ${difficulty}: use ${DIFFICULTIES.join(", ")}`);
    this.difficulty = difficulty;
    this.seed = seed;
  }

  /** A cell for the player to move, or null once the game is over. */
  choose(game: Game): number | null {
    const { start, moves } = game.toJSON();
    return native.choose(...record(game.rules, start, moves), DIFFICULTIES.indexOf(this.difficulty), Number(this.seed)) ?? null;
  }
}
