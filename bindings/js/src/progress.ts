import type { Status } from "./judge.js";
import type { Player } from "./rules.js";

/** What any game's status tells. */
export abstract class Progress {
  abstract get status(): Status;

  /** The player to move, or null once the game is over. */
  get turn(): Player | null {
    return this.status === "x_to_move" ? "X" : this.status === "o_to_move" ? "O" : null;
  }

  /** Null for a draw, and while the game goes on. */
  get winner(): Player | null {
    return this.status === "x_won" ? "X" : this.status === "o_won" ? "O" : null;
  }

  get isOver(): boolean {
    return this.turn === null;
  }
}
