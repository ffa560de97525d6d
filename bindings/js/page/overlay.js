// What is drawn over the cells, in units of one cell: winning lines, and ultimate's frames and won boards.

import { Ultimate } from "../dist/noughts.js";
import { element } from "./element.js";

/** @import { Position } from "./position.js" */

/** @param {string} tag @param {Record<string, string | number>} attributes */
function shape(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

/** @param {Ultimate} game */
function boardsOf({ overview }) {
  const won = overview.flatMap((winner, board) => {
    const [x, y] = [3 * (board % 3), 3 * Math.floor(board / 3)];
    const strokes = winner === "X" ? "m.6 .6l1.8 1.8m0 -1.8l-1.8 1.8" : "m.5 1.5a1 1 0 0 0 2 0a1 1 0 0 0 -2 0";
    return winner ? [shape("rect", { x, y, width: 3, height: 3 }), shape("path", { class: `won-${winner.toLowerCase()}`, d: `M${x} ${y}${strokes}` })] : [];
  });
  return [...won, shape("path", { class: "frames", d: "M3 0v9M6 0v9M0 3h9M0 6h9" })];
}

/** @param {Position} position */
export function drawOverlay({ game, lines, rules: { width, height } }) {
  const [x, y] = [(/** @type {number} */ cell) => (cell % width) + 0.5, (/** @type {number} */ cell) => Math.floor(cell / width) + 0.5];
  element("lines").setAttribute("viewBox", `0 0 ${width} ${height}`);
  element("lines").replaceChildren(
    ...(game instanceof Ultimate ? boardsOf(game) : []),
    ...lines.map(({ start, end }) => shape("line", { x1: x(start), y1: y(start), x2: x(end), y2: y(end) })),
  );
}
