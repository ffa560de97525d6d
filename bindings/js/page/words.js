// What the page says.

/** @import { Forecast, Game, GameName, Player } from "../dist/noughts.js" */
/** @import { Answer } from "./thinker.js" */
/** @typedef {Record<Player, string>} Names */
/** @typedef {{ cell: number, result: string, label: string, phrase: string, isBest: boolean }} Hint */
/** @typedef {{ game: Game, names: Names, you: Player | null }} Match With two players, `you` is null. */

/** @type {Record<GameName, Names>} */
export const NAMES = {
  "tic-tac-toe": { X: "X", O: "O" },
  "connect-four": { X: "Red", O: "Yellow" },
  gomoku: { X: "Black", O: "White" },
  renju: { X: "Black", O: "White" },
};

/** @param {Match} match */
export function goal({ game, names, you }) {
  const limits = game.rules.renju ? " Black may not play on a cross." : "";
  return `${you ? `You are ${names[you]}` : `${names.X} starts`}. ${game.rules.k} in a row wins.${limits}`;
}

/** @param {Match} match */
export function caption({ game: { status }, names, you }) {
  if (status === "draw") return "A draw.";
  const player = status.startsWith("x") ? "X" : "O";
  const hasWon = status.endsWith("won");
  if (you === null) return hasWon ? `${names[player]} wins!` : `${names[player]} to move`;
  if (player === you) return hasWon ? "You win!" : "Your move";
  return hasWon ? "You lose." : "Thinking…";
}

/** @param {Game} game @param {number} cell */
function place({ rules: { width, gravity } }, cell) {
  const column = `column ${(cell % width) + 1}`;
  return gravity ? column : `row ${Math.floor(cell / width) + 1}, ${column}`;
}

/** @param {Match} match */
export function lastMove({ game, names, you }) {
  const cell = game.history.at(-1);
  if (cell === undefined) return "";
  const player = game.cells[cell] ?? "X";
  return `${you === null ? names[player] : player === you ? "You" : "The computer"} played ${place(game, cell)}.`;
}

/** @param {Game} game @param {number} cell */
export function foulAt(game, cell) {
  const foul = game.foul(cell);
  return foul && { overline: "six in a row", double_four: "two fours", double_three: "two open threes" }[foul];
}

/** @param {Game} game @param {number} cell */
export function refusal(game, cell) {
  const foul = foulAt(game, cell);
  if (foul) return `Black may not make ${foul}.`;
  return game.rules.gravity ? `Column ${(cell % game.rules.width) + 1} is full.` : "That cell is taken.";
}

/**
 * People count only the winner's moves. A quicker win scores more, and so does a slower loss.
 * @param {Forecast} forecast @param {Player} mover
 */
function outcome({ cell, winner, movesLeft }, mover) {
  if (winner === null) return { cell, result: "draw", label: "Draw", phrase: "draws", score: 0 };
  const moves = Math.floor(movesLeft / 2) + 1;
  if (winner !== mover) return { cell, result: "lose", label: `Lose\nin ${moves}`, phrase: `loses in ${moves}`, score: moves - 100 };
  return { cell, result: "win", label: `Win\nin ${moves}`, phrase: `wins in ${moves}`, score: 100 - moves };
}

/** @param {Game} game @param {Answer} answer @returns {{ hints: Hint[], best: number, text: string }} */
export function advice(game, { cell, forecasts }) {
  if (forecasts.length === 0) {
    const hint = { cell, result: "guess", label: "", phrase: "suggested", isBest: true };
    return { hints: [hint], best: cell, text: `Hint: try ${place(game, cell)}.` };
  }
  const outcomes = forecasts.map((forecast) => outcome(forecast, game.status === "x_to_move" ? "X" : "O"));
  const top = Math.max(...outcomes.map(({ score }) => score));
  const hints = outcomes.map((outcome) => ({ ...outcome, isBest: outcome.score === top }));
  const bests = hints.filter(({ isBest }) => isBest);
  const best = bests.find((hint) => hint.cell === cell) ?? bests[0];
  return { hints, best: best.cell, text: `Hint: ${place(game, best.cell)} ${best.phrase}.` };
}
