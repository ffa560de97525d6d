// Draws a game as a grid of buttons. Tab reaches it once, and the arrow keys move within it.

import { element } from "./element.js";
import { foulAt } from "./words.js";

/** @import { Game } from "../dist/noughts.js" */
/** @import { Hint, Names } from "./words.js" */

const board = element("board");
const buttons = () => [...board.querySelectorAll("button")];

/** @param {string} name @param {Game} game @param {(cell: number) => void} onPlay */
export function buildBoard(name, { rules: { width, height } }, onPlay) {
  const table = element("table");
  table.hidden = false;
  table.dataset.game = name;
  table.style.setProperty("--width", String(width));
  table.style.setProperty("--height", String(height));
  element("lines").setAttribute("viewBox", `0 0 ${width} ${height}`);
  board.replaceChildren(
    ...Array.from({ length: width * height }, (_, cell) => {
      const button = document.createElement("button");
      button.addEventListener("click", () => onPlay(cell));
      button.addEventListener("focus", () => makeTabStop(cell));
      button.addEventListener("keydown", (event) => moveFocus(event, cell, width));
      return button;
    }),
  );
  makeTabStop(Math.floor(height / 2) * width + Math.floor(width / 2));
}

/** @param {number} stop */
function makeTabStop(stop) {
  buttons().forEach((button, cell) => (button.tabIndex = cell === stop ? 0 : -1));
}

/** @param {number} cell */
export function focusCell(cell) {
  buttons()[cell]?.focus();
}

/** @param {KeyboardEvent} event @param {number} cell @param {number} width */
function moveFocus(event, cell, width) {
  // Those belong to the browser: Alt+Left goes back.
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const column = cell % width;
  const step = { ArrowLeft: column > 0 ? -1 : 0, ArrowRight: column < width - 1 ? 1 : 0, ArrowUp: -width, ArrowDown: width }[event.key];
  if (step === undefined) return;
  event.preventDefault();
  focusCell(cell + step);
}

/** @param {Game} game @param {Names} names @param {Hint[]} hints @param {boolean} isOpen Whether a click would play. */
export function drawBoard(game, names, hints, isOpen) {
  const { cells, history, lines, rules: { width } } = game;
  board.toggleAttribute("data-open", isOpen);
  buttons().forEach((button, cell) => {
    const [mark, isLast, hint] = [cells[cell], cell === history.at(-1), hints.find((hint) => hint.cell === cell)];
    if (mark) button.dataset.mark = mark;
    else delete button.dataset.mark;
    if (hint) button.dataset.hint = hint.result;
    else delete button.dataset.hint;
    const foul = foulAt(game, cell);
    button.toggleAttribute("data-foul", foul !== null);
    button.classList.toggle("last", isLast);
    button.classList.toggle("hint", hint?.isBest ?? false);
    button.textContent = hint?.label ?? "";
    const contents = [mark ? names[mark] : "empty", isLast && "last move", foul && `forbidden as ${foul}`, hint?.phrase].filter(Boolean).join(", ");
    button.setAttribute("aria-label", `Row ${Math.floor(cell / width) + 1}, column ${(cell % width) + 1}: ${contents}`);
  });
  element("lines").replaceChildren(
    ...lines.map(({ start, end }) => {
      const line = document.createElementNS("http://www.w3.org/2000/svg", "line");
      [start, end].forEach((cell, index) => {
        line.setAttribute(`x${index + 1}`, String((cell % width) + 0.5));
        line.setAttribute(`y${index + 1}`, String(Math.floor(cell / width) + 0.5));
      });
      return line;
    }),
  );
}
