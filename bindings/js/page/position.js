// One shape for every game, as the page draws it: a grid of cells, numbered row by row. Ultimate's is 9×9.

import { Game, Ultimate, judge } from "../dist/noughts.js";

/** @import { GameName, Player, UltimateMove } from "../dist/noughts.js" */
/** @typedef {GameName | "ultimate"} Name */
/**
 * @typedef {object} Position
 * @property {Name} name
 * @property {number[]} moves
 * @property {Game | Ultimate} game
 * @property {{ width: number, height: number, k: number, gravity: boolean }} rules
 * @property {(Player | null)[]} cells
 * @property {number[]} legal
 * @property {{ start: number, end: number }[]} lines
 */

const NINE_BY_NINE = { width: 9, height: 9, k: 3, gravity: false };

/** @param {UltimateMove} move */
export const cellOf = ([board, cell]) => 27 * Math.floor(board / 3) + 9 * Math.floor(cell / 3) + 3 * (board % 3) + (cell % 3);

/** @param {number} cell @returns {UltimateMove} */
const moveOf = (cell) => [3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3), 3 * Math.floor((cell % 27) / 9) + (cell % 3)];

/** It throws a MoveError if a move is refused. @param {Name} name @param {number[]} moves @returns {Position} */
export function positionOf(name, moves) {
  if (name !== "ultimate") {
    const game = Game.fromJSON({ ...new Game(name).toJSON(), moves });
    return { name, moves, game, rules: game.rules, cells: game.cells, legal: game.legalMoves(), lines: game.lines };
  }
  const game = new Ultimate();
  for (const cell of moves) game.play(...moveOf(cell));
  const { boards, overview } = game;
  const cells = Array.from({ length: 81 }, (_, cell) => moveOf(cell)).map(([board, cell]) => boards[board][cell]);
  const lines = judge(overview).lines.map(({ start, end }) => ({ start: cellOf([start, 4]), end: cellOf([end, 4]) }));
  return { name, moves, game, rules: NINE_BY_NINE, cells, legal: game.legalMoves().map(cellOf), lines };
}

/** The cell that a click on this one plays. It throws a MoveError if there is none. @param {Position} position @param {number} clicked */
export function landing({ game, rules }, clicked) {
  const after = game.clone();
  if (after instanceof Ultimate) after.play(...moveOf(clicked));
  else if (rules.gravity) return (after.playColumn(clicked % rules.width), after.history[after.history.length - 1]);
  else after.play(clicked);
  return clicked;
}

/** A cell as the board labels it: "h8", or under gravity its column's number. @param {Position} position @param {number} cell */
export function labelOf({ rules: { width, height, k, gravity } }, cell) {
  return gravity ? String((cell % width) + 1) : Game.fromJSON({ rules: { width, height, k }, moves: [cell] }).record("letters");
}
