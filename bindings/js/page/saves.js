// A game is kept for each table: a choice of game, opponent and starter.

import { positionOf } from "./position.js";
import { load, save } from "./store.js";

/** @import { Difficulty, Player } from "../dist/noughts.js" */
/** @import { Name } from "./position.js" */
/** @typedef {{ name: Name, level: Difficulty | "friend", starter: string }} Table */
/** @typedef {{ moves: number[], previous: number[] }} Save `previous` is the game that a new one replaced. */

/** @param {Table} table */
const keyOf = ({ name, level, starter }) => (level === "friend" ? `${name}/friend` : `${name}/${level}/${starter}`);

/** X always moves first, so the starter decides the sides. @param {Table} table @returns {Player | null} */
export const computerOf = ({ level, starter }) => (level === "friend" ? null : starter === "you" ? "O" : "X");

/** Moves that are damaged count as none. @param {Name} name @param {unknown} moves @returns {number[]} */
function checked(name, moves) {
  try {
    return Array.isArray(moves) && moves.every(Number.isInteger) ? positionOf(name, moves).moves : [];
  } catch {
    return [];
  }
}

/** @param {Table} table @returns {Save} */
export function loadGame(table) {
  const { moves, previous } = Object(load(keyOf(table)));
  return { moves: checked(table.name, moves), previous: checked(table.name, previous) };
}

/** @param {Table} table @param {Save} game */
export const saveGame = (table, game) => save(keyOf(table), game);

/**
 * Version 0.1.0 kept no opponent, so its games go to the one that was chosen last. A game that waits for
 * the computer's move, and is not the one on show, was between two players.
 * @param {Table} chosen
 */
export function adoptOlderGames(chosen) {
  for (const name of /** @type {Name[]} */ (["tic-tac-toe", "connect-four", "gomoku"])) {
    for (const starter of chosen.starter === "you" ? ["you", "computer"] : ["computer", "you"]) {
      const moves = checked(name, load(`${name}/${starter}`));
      if (moves.length === 0) continue;
      const isOnShow = name === chosen.name && starter === chosen.starter;
      const isPaused = !isOnShow && positionOf(name, moves).game.turn === computerOf({ name, level: "medium", starter });
      const levels = /** @type {Table["level"][]} */ ([isPaused ? "friend" : chosen.level, "medium", "easy", "hard"]);
      const free = levels.map((level) => ({ name, level, starter })).find((table) => loadGame(table).moves.length === 0);
      if (free && saveGame(free, { moves, previous: [] })) save(`${name}/${starter}`, null);
    }
  }
}
