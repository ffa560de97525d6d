import { whole } from "./check.js";
import { linesOf } from "./judge.js";
import type { Line, Status } from "./judge.js";
import { readBoard } from "./marks.js";
import type { Board } from "./marks.js";
import * as native from "./native.js";
import { checkOptions, complete } from "./rules.js";
import type { GameName, Options, Player, Rules } from "./rules.js";
import { bytesOf, newState, play, startOf, twinOf, undo } from "./state.js";
import type { State } from "./state.js";
import { partsOf } from "./stored.js";
import type { StoredGame } from "./stored.js";

const FOULS = ["overline", "double_four", "double_three"] as const;
export type Foul = (typeof FOULS)[number];

/** A game in play, with undo. Cells are numbered row by row from 0. A refused move throws an Error. */
export class Game {
  readonly rules: Readonly<Rules>;
  /** @internal A private field would throw behind a Proxy. */
  readonly state: State;

  /** An empty board, or one that goes on from any board that `judge` takes. */
  constructor(rules?: GameName | Options, start?: Board) {
    const given = checkOptions(rules);
    const grid = start === undefined || start === null ? { rules: complete(given, 3, 3), bytes: new Uint8Array() } : readBoard(start, given);
    this.rules = Object.freeze(grid.rules);
    this.state = newState(grid);
  }

  /** Reads what `toJSON` gave, and checks every move. In renju the last may be a foul, which loses. */
  static fromJSON(stored: StoredGame): Game {
    const { options, start, moves } = partsOf(stored);
    const game = new Game(options, start);
    for (let index = 0; index < moves.length; index++) {
      try {
        play(game.rules, game.state, whole("a cell", moves[index]), index === moves.length - 1);
      } catch (cause) {
        throw new Error(`the move at index ${index}: ${(cause as Error).message}`, { cause });
      }
    }
    return game;
  }

  /** A copy, with the same history. Moves in one do not change the other. */
  clone(): Game {
    const { cells, moves, status, lines } = this.state;
    const state: State = { cells: [...cells], moves: [...moves], status, lines: [...lines] };
    return Object.assign(Object.create(Game.prototype), { rules: this.rules, state });
  }

  /** Marks a cell for the player to move, and gives the new status. */
  play(cell: number): Status {
    return play(this.rules, this.state, whole("a cell", cell));
  }

  /** Drops a piece into a column, and gives the new status. */
  playColumn(column: number): Status {
    const checked = whole("a column", column);
    return this.play(twinOf(this.rules, this.state).landing(checked));
  }

  /** Takes back the last move and gives its cell, or null if there is none. */
  undo(): number | null {
    return undo(this.rules, this.state);
  }

  /** The cells that `play` accepts: ascending, or by column under gravity. */
  legalMoves(): number[] {
    return [...twinOf(this.rules, this.state).legal_moves()];
  }

  /** The empty cells that renju denies to Black, if Black is to move. */
  forbiddenMoves(): number[] {
    return [...twinOf(this.rules, this.state).forbidden_moves()];
  }

  /** Which foul a forbidden cell would be, and null for any other cell. */
  foul(cell: number): Foul | null {
    const checked = whole("a cell", cell);
    return FOULS[twinOf(this.rules, this.state).foul(checked) ?? FOULS.length] ?? null;
  }

  get status(): Status {
    return this.state.status;
  }

  /** The winning lines. */
  get lines(): Line[] {
    return linesOf(this.state.lines);
  }

  /** The marks, row by row. */
  get cells(): (Player | null)[] {
    return [...this.state.cells];
  }

  /** The cells played, oldest first. */
  get history(): number[] {
    return [...this.state.moves];
  }

  toString(): string {
    return native.write_picture(this.rules.width, this.rules.height, bytesOf(this.state.cells));
  }

  toJSON(): StoredGame {
    const { width, height, k, exact, ...others } = this.rules;
    const bytes = startOf(this.state);
    const start = bytes.includes(1) || bytes.includes(2) ? { start: native.write_picture(width, height, bytes) } : {};
    return { rules: { width, height, k, exact_length: exact, ...others }, ...start, moves: this.history };
  }
}
