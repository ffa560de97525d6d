import { Game, Opponent } from "noughts";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
const control = (id) => /** @type {HTMLSelectElement} */ (element(id));
const board = element("board");
const buttons = () => [...board.querySelectorAll("button")];

const CAPTIONS = { x_to_move: "Your move", o_to_move: "Thinking…", x_won: "You win!", o_won: "You lose.", draw: "A draw." };
/** A pause before the reply, so that the eye can follow it. */
const REPLY_MS = 200;

let game = new Game();
let reply = 0;

function restart() {
  clearTimeout(reply);
  game = new Game(/** @type {import("noughts").GameName} */ (control("game").value));
  const { width, height } = game.rules;
  board.style.setProperty("--width", String(width));
  element("lines").setAttribute("viewBox", `0 0 ${width} ${height}`);
  board.replaceChildren(
    ...game.cells.map((_, cell) => {
      const button = document.createElement("button");
      button.addEventListener("click", () => play(cell));
      button.addEventListener("focus", () => makeTabStop(cell));
      button.addEventListener("keydown", (event) => moveFocus(event, cell));
      return button;
    }),
  );
  makeTabStop(Math.floor(height / 2) * width + Math.floor(width / 2));
  draw();
}

/**
 * Tab reaches the board once, and the arrow keys move within it.
 * @param {number} stop
 */
function makeTabStop(stop) {
  buttons().forEach((button, cell) => button.setAttribute("tabindex", cell === stop ? "0" : "-1"));
}

/** @param {KeyboardEvent} event @param {number} cell */
function moveFocus(event, cell) {
  const { width } = game.rules;
  const column = cell % width;
  const step = { ArrowLeft: column > 0 ? -1 : 0, ArrowRight: column < width - 1 ? 1 : 0, ArrowUp: -width, ArrowDown: width }[event.key];
  if (step === undefined) return;
  event.preventDefault();
  buttons()[cell + step]?.focus();
}

/** @param {number} clicked */
function play(clicked) {
  const { width, gravity } = game.rules;
  const cell = game.legalMoves().find((legal) => (gravity ? legal % width === clicked % width : legal === clicked));
  if (cell === undefined || game.status !== "x_to_move") return;
  if (game.play(cell) === "o_to_move") reply = setTimeout(answer, REPLY_MS);
  draw();
}

function answer() {
  const cell = new Opponent(/** @type {import("noughts").Difficulty} */ (control("level").value)).choose(game);
  if (cell !== null) game.play(cell);
  draw();
}

function undo() {
  clearTimeout(reply);
  do game.undo();
  while (game.status !== "x_to_move");
  draw();
}

function hint() {
  const cell = new Opponent("hard").choose(game);
  if (cell === null) return;
  draw();
  buttons()[cell].classList.add("hint");
  buttons()[cell].focus();
}

function draw() {
  const { cells, history, status, rules: { width } } = game;
  buttons().forEach((button, cell) => {
    const mark = cells[cell];
    if (mark) button.dataset.mark = mark;
    else delete button.dataset.mark;
    button.className = cell === history.at(-1) ? "last" : "";
    button.ariaLabel = `Row ${Math.floor(cell / width) + 1}, column ${(cell % width) + 1}: ${mark ?? "empty"}`;
  });
  element("lines").replaceChildren(
    ...game.lines.map(({ start, end }) => {
      const line = document.createElementNS("http://www.w3.org/2000/svg", "line");
      [start, end].forEach((cell, index) => {
        line.setAttribute(`x${index + 1}`, String((cell % width) + 0.5));
        line.setAttribute(`y${index + 1}`, String(Math.floor(cell / width) + 0.5));
      });
      return line;
    }),
  );
  element("status").textContent = CAPTIONS[status];
  control("undo").disabled = history.length === 0;
  control("hint").disabled = status !== "x_to_move";
}

element("game").addEventListener("change", restart);
element("restart").addEventListener("click", restart);
element("undo").addEventListener("click", undo);
element("hint").addEventListener("click", hint);
restart();
