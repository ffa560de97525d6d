// WebAssembly makes its errors by these.

export type MoveReason = "game_over" | "off_board" | "taken" | "in_air" | "column_full" | "no_gravity" | "wrong_board" | "closed_board" | "forbidden";

/** A move that the rules refuse. `index` is its place in a record or a stored game, from 0. */
export class MoveError extends Error {
  constructor(message: string, readonly reason: MoveReason, readonly index: number | null = null) {
    super(message);
  }
}

/** @internal */
export const plainError = (message: string): Error => new Error(message);

/** @internal */
export const moveError = (message: string, reason: MoveReason, index?: number): Error => new MoveError(message, reason, index);
