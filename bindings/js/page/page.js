// Runs the match. X always moves first, so the choice of who starts is a choice of sides.

import { Game } from "../dist/noughts.js";
import { buildBoard, drawBoard, focusCell } from "./board.js";
import { element, menu } from "./element.js";
import { load, save } from "./store.js";
import { ask, forgetQuestion } from "./thinker.js";
import { NAMES, advice, caption, goal, lastMove, refusal } from "./words.js";

/** @import { Difficulty, GameName } from "../dist/noughts.js" */
/** @import { Hint, Match } from "./words.js" */

const MENUS = ["game", "level", "starter"];
/** A pause before the reply, so that the eye can follow it. */
const REPLY_MS = 300;

/** @type {Match} */
let match;
let reply = 0;

const gameName = () => /** @type {GameName} */ (menu("game").value);
/** Each game is kept for each starter, so no change of menu loses one. */
const gameKey = () => `${gameName()}/${menu("starter").value}`;
const isOver = () => !match.game.status.endsWith("to_move");
const isComputersTurn = () => match.game.status === (match.you === "X" ? "o_to_move" : match.you === "O" ? "x_to_move" : null);
const isOpen = () => !isOver() && !isComputersTurn();
/** The computer's opening is not the player's to take back. */
const canUndo = () => match.game.history.length > (match.you === "O" ? 1 : 0);

function savedGame() {
  const game = new Game(gameName());
  try {
    return Game.fromJSON({ ...game.toJSON(), moves: /** @type {number[]} */ (load(gameKey())) });
  } catch {
    return game;
  }
}

function followMenus() {
  const hasComputer = menu("level").value !== "friend";
  menu("starter").hidden = !hasComputer;
  match = { game: savedGame(), names: NAMES[gameName()], you: hasComputer ? (menu("starter").value === "you" ? "X" : "O") : null };
  element("goal").textContent = goal(match);
  buildBoard(gameName(), match.game, play);
  goOn();
}

/** @param {string} detail @param {Hint[]} hints */
function draw(detail, hints = []) {
  drawBoard(match.game, match.names, hints, isOpen());
  element("detail").textContent = detail;
  element("status").textContent = caption(match);
  // A button that is truly disabled would lose the focus.
  element("undo").setAttribute("aria-disabled", String(!canUndo()));
  element("hint").setAttribute("aria-disabled", String(!isOpen()));
}

/** Follows every change of the game. */
function goOn(detail = lastMove(match)) {
  clearTimeout(reply);
  forgetQuestion();
  draw(detail);
  if (!isComputersTurn()) return;
  const question = { game: match.game.toJSON(), level: /** @type {Difficulty} */ (menu("level").value), isHint: false };
  reply = setTimeout(() => ask(question, ({ cell }) => change(() => match.game.play(cell)), fail), REPLY_MS);
}

/** @param {() => unknown} action @param {string} [detail] */
function change(action, detail) {
  action();
  save(gameKey(), match.game.history);
  goOn(detail);
}

function fail() {
  element("detail").textContent = "Its script did not load. Reload the page.";
  element("status").textContent = "The computer cannot think.";
}

/** @param {number} clicked */
function play(clicked) {
  if (!isOpen()) return;
  const { width, gravity } = match.game.rules;
  const cell = match.game.legalMoves().find((legal) => (gravity ? legal % width === clicked % width : legal === clicked));
  if (cell === undefined) element("detail").textContent = refusal(match.game, clicked);
  else change(() => match.game.play(cell));
}

function undo() {
  do match.game.undo();
  while (isComputersTurn());
}

function hint() {
  draw("Looking for a hint…");
  /** @param {import("./thinker.js").Answer} answer */
  const show = (answer) => {
    const { hints, best, text } = advice(match.game, answer);
    draw(text, hints);
    // The player may have gone on to another control.
    if (!(document.activeElement instanceof HTMLSelectElement)) focusCell(best);
  };
  ask({ game: match.game.toJSON(), level: "hard", isHint: true }, show, fail);
}

for (const id of MENUS) {
  const saved = load(id);
  if ([...menu(id).options].some(({ value }) => value === saved)) menu(id).value = String(saved);
  menu(id).addEventListener("change", () => {
    save(id, menu(id).value);
    followMenus();
  });
}
element("restart").addEventListener("click", () => change(() => (match.game = new Game(gameName())), "A new game."));
element("undo").addEventListener("click", () => canUndo() && change(undo, "Taken back."));
element("hint").addEventListener("click", () => isOpen() && hint());
followMenus();
for (const control of document.querySelectorAll("[disabled]")) control.removeAttribute("disabled");
