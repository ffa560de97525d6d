import { checkNames, onlyWhole, player, refuse } from "./check.js";
import { linesOf } from "./judge.js";
import type { Line, Status } from "./judge.js";
import { readBoard } from "./marks.js";
import type { Board, Grid } from "./marks.js";
import * as native from "./native.js";
import { Progress } from "./progress.js";
import { styleOf } from "./record.js";
import type { Notation, RecordOptions } from "./record.js";
import { checkOptions, complete, openFlagsOf, rulesOf } from "./rules.js";
import type { RulesText, Options, Player, Rules } from "./rules.js";
import { bytesOf, newTwin, play, startOf, stateOf, twinOf, undo } from "./state.js";
import type { State } from "./state.js";
import { jsonOf } from "./stored.js";
import type { StoredGame } from "./stored.js";

export type Foul = "overline" | "double_four" | "double_three";

/** With no board, an empty one. */
function startingGrid(rules: unknown, start?: unknown): Grid {
  const given = checkOptions(rules);
  return start === undefined || start === null ? { rules: complete(given, 3, 3), bytes: new Uint8Array() } : readBoard(start, given);
}

const withState = (rules: Rules, state: State): Game => Object.assign(Object.create(Game.prototype), { rules: Object.freeze(rules), state });

const gameOf = (twin: native.Game): Game => withState(rulesOf(twin.rules()), stateOf(twin));

/** A game in play, with undo. Cells are numbered row by row from 0. A refused move throws a MoveError. */
export class Game extends Progress {
  readonly rules: Readonly<Rules>;
  /** @internal A private field would throw behind a Proxy. */
  readonly state: State;

  /** An empty board, or one that goes on from any board that `judge` takes. */
  constructor(rules?: RulesText | Options, start?: Board) {
    super();
    const grid = startingGrid(rules, start);
    this.rules = Object.freeze(grid.rules);
    this.state = stateOf(newTwin(grid));
  }

  /** Reads what `toJSON` gave, and checks every move. In renju the last may be a foul, which loses. */
  static fromJSON(stored: StoredGame): Game {
    return gameOf(native.Game.from_json(jsonOf(stored)));
  }

  /** The game of a record, such as "4453", "h8 i9", SGF or .psq. Plain numbers need `movesFrom`. It may state rules that are left out. */
  static fromRecord(rules: RulesText | Options, text: string, options?: RecordOptions): Game {
    const given = checkOptions(rules);
    if (typeof text !== "string") refuse("a record", "text", text);
    return gameOf(native.Game.from_record(given.width, given.height, given.k, openFlagsOf(given), text, ...styleOf(options)));
  }

  /** The moves as text: by default columns under gravity and otherwise cells, counted from 0. */
  record(notation?: Notation, options?: Pick<RecordOptions, "movesFrom">): string {
    const style = styleOf({ ...checkNames(options, ["movesFrom"]), notation });
    return twinOf(this.rules, this.state).record(...style);
  }

  /** A copy, with the same history. Moves in one do not change the other. */
  clone(): Game {
    const { cells, moves, status, lines } = this.state;
    return withState({ ...this.rules }, { cells: [...cells], moves: [...moves], status, lines: [...lines] });
  }

  /** Marks a cell for the player to move, and gives the new status. */
  play(cell: number): Status;
  play(cell: number, ...more: unknown[]): Status {
    return play(this.rules, this.state, onlyWhole("a cell", cell, more));
  }

  /** Drops a piece into a column, and gives the new status. */
  playColumn(column: number): Status;
  playColumn(column: number, ...more: unknown[]): Status {
    const checked = onlyWhole("a column", column, more);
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

  /** The legal moves that would win for a player if it were their turn: by default, for the player to move. */
  winningMoves(of?: Player): number[] {
    const isX = player("player", of ?? this.turn ?? "X") === "X";
    return [...twinOf(this.rules, this.state).winning_moves(isX)];
  }

  /** Whether nobody has won, and no sequence of legal moves lets anybody. Under exact length or renju it may miss such a game. */
  isDeadDraw(): boolean {
    return twinOf(this.rules, this.state).is_dead_draw();
  }

  /** The empty cells that renju denies to Black, if Black is to move. */
  forbiddenMoves(): number[] {
    return [...twinOf(this.rules, this.state).forbidden_moves()];
  }

  /** Which foul a forbidden cell would be, and null for any other cell. */
  foul(cell: number): Foul | null;
  foul(cell: number, ...more: unknown[]): Foul | null {
    const checked = onlyWhole("a cell", cell, more);
    return (twinOf(this.rules, this.state).foul(checked) as Foul | undefined) ?? null;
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
