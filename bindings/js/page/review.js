// What a review shows at each step through a finished game.

import { positionOf } from "./position.js";
import { lastMove } from "./words.js";

/** @import { Player, ReviewedMove } from "../dist/noughts.js" */
/** @import { Position } from "./position.js" */
/** @typedef {{ step: number, verdicts: ReviewedMove[] | null }} Review A step counts moves from 1. The verdicts come later. */

/** @param {ReviewedMove} move */
const lost = ({ before, missedWin }) => (before?.winner || missedWin ? "a win" : "a draw");

/** The steps at which a result was thrown away. @param {Review} review */
export const mistakesOf = ({ verdicts }) => (verdicts ?? []).flatMap(({ isMistake }, turn) => (isMistake ? [turn + 1] : []));

/** @param {Review} review */
function summary(review) {
  if (review.verdicts === null) return "Looking for mistakes…";
  if (review.verdicts.length === 0) return "This game is too large for the solver to judge.";
  const { length } = mistakesOf(review);
  const unsolved = review.verdicts.filter(({ isMistake }) => isMistake === null).length;
  return `${length || "No"} mistake${length === 1 ? "" : "s"} in all${unsolved ? `, and ${unsolved} not known` : ""}.`;
}

/** @param {Position} finished @param {Player | null} computer @param {Review} review */
export function sceneOf({ name, moves }, computer, review) {
  const { step, verdicts } = review;
  const position = positionOf(name, moves.slice(0, step));
  const mistakes = (verdicts ?? []).slice(0, step).filter(({ isMistake }) => isMistake);
  const notes = mistakes.map((move) => ({ cell: move.cell, kind: "mistake", label: "?", phrase: `threw away ${lost(move)}` }));
  const latest = verdicts?.[step - 1];
  const played = `${lastMove(position, computer)}${latest?.isMistake ? `, which threw away ${lost(latest)}` : ""}.`;
  return { position, notes, detail: `${played} ${summary(review)}`, status: `Move ${step} of ${moves.length}` };
}
