// What the page says.

import { Game } from "../dist/noughts.js";
import { labelOf } from "./position.js";

/** @import { Forecast, MoveError, Player } from "../dist/noughts.js" */
/** @import { Position } from "./position.js" */
/** @typedef {{ cell: number, kind: string, label: string, phrase: string, isBest?: boolean }} Note Something drawn on a cell. */

/** @param {Position} position @param {Player} player */
export function nameOf({ name }, player) {
  const names = name === "connect-four" ? ["Red", "Yellow"] : name === "gomoku" || name === "renju" ? ["Black", "White"] : ["X", "O"];
  return names[player === "X" ? 0 : 1];
}

/** @param {Player} player */
const other = (player) => (player === "X" ? "O" : "X");

/** With two players, `computer` is null. @param {Position} position @param {Player | null} computer */
export function goal(position, computer) {
  const sides = computer ? `You are ${nameOf(position, other(computer))}` : `${nameOf(position, "X")} starts`;
  if (position.name === "ultimate") return `${sides}. 3 boards in a row win. Your cell picks the next.`;
  return `${sides}. ${position.rules.k} in a row wins.${position.name === "renju" ? " Black may not play on a cross." : ""}`;
}

/** @param {Position} position @param {Player | null} computer */
export function caption(position, computer) {
  const { turn, winner } = position.game;
  if (turn) return !computer ? `${nameOf(position, turn)} to move` : turn === computer ? "Thinking…" : "Your move";
  if (winner) return !computer ? `${nameOf(position, winner)} wins!` : winner === computer ? "You lose." : "You win!";
  return "A draw.";
}

/** @param {Position} position @param {number} cell */
export const place = (position, cell) => `${position.rules.gravity ? "column " : ""}${labelOf(position, cell)}`;

/** With no full stop. @param {Position} position @param {Player | null} computer */
export function lastMove(position, computer) {
  const cell = position.moves.at(-1) ?? 0;
  const player = position.cells[cell] ?? "X";
  return `${!computer ? nameOf(position, player) : player === computer ? "The computer" : "You"} played ${place(position, cell)}`;
}

/** @param {Position} position @param {number} cell */
export function foulAt({ game }, cell) {
  const foul = game instanceof Game ? game.foul(cell) : null;
  return foul && { overline: "six in a row", double_four: "two fours", double_three: "two open threes" }[foul];
}

/** @param {Position} position @param {number} cell @param {MoveError} error */
export function refusal(position, cell, { reason }) {
  if (reason === "forbidden") return `Black may not make ${foulAt(position, cell)}.`;
  if (reason === "column_full") return `Column ${labelOf(position, cell)} is full.`;
  if (reason === "wrong_board") return "Play in the lit board.";
  return reason === "closed_board" ? "That board is finished." : "That cell is taken.";
}

/**
 * People count only the winner's moves. A quicker win scores more, and so does a slower loss.
 * @param {Forecast} forecast @param {Player | null} mover
 */
function outcome({ cell, winner, movesLeft }, mover) {
  if (winner === null) return { cell, kind: "draw", label: "Draw", phrase: "draws", score: 0 };
  const moves = Math.floor(movesLeft / 2) + 1;
  if (winner !== mover) return { cell, kind: "lose", label: `Lose\nin ${moves}`, phrase: `loses in ${moves}`, score: moves - 100 };
  return { cell, kind: "win", label: `Win\nin ${moves}`, phrase: `wins in ${moves}`, score: 100 - moves };
}

/** @param {Position} position @param {Forecast[] | number} answer @returns {{ notes: Note[], best: number, text: string }} */
export function advice(position, answer) {
  const { game } = position;
  const mover = game.turn ?? "X";
  const [wins, blocks] = game instanceof Game ? [game.winningMoves(), game.winningMoves(other(mover))] : [[], []];
  if (typeof answer === "number") {
    const reason = wins.includes(answer) ? "wins" : blocks.includes(answer) ? "blocks a line" : "looks best";
    const notes = [{ cell: answer, kind: "guess", label: "", phrase: reason, isBest: true }];
    return { notes, best: answer, text: `Hint: ${place(position, answer)} ${reason}.` };
  }
  const outcomes = answer.map((forecast) => outcome(forecast, mover));
  const top = Math.max(...outcomes.map(({ score }) => score));
  const notes = outcomes.map((outcome) => ({ ...outcome, isBest: outcome.score === top }));
  const bests = notes.filter(({ isBest }) => isBest);
  // Where all lose alike, a block at least makes the other player find the win.
  const best = bests.find(({ cell }) => blocks.includes(cell)) ?? bests[Math.floor(bests.length / 2)];
  const isBlock = blocks.includes(best.cell) && !wins.includes(best.cell);
  const reason = best.kind === "lose" ? `${isBlock ? "blocks a line" : "holds out longest"}, but ` : isBlock ? "blocks a line, and " : "";
  return { notes, best: best.cell, text: `Hint: ${place(position, best.cell)} ${reason}${best.phrase}.` };
}
