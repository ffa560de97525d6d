// Runs the match.

import { MoveError } from "../dist/noughts.js";
import { buildBoard, drawBoard, offerCell } from "./board.js";
import { element, menu } from "./element.js";
import { landing, positionOf } from "./position.js";
import { mistakesOf, sceneOf } from "./review.js";
import { adoptOlderGames, computerOf, loadGame, saveGame } from "./saves.js";
import { load, save } from "./store.js";
import { ask, stopThinking } from "./thinker.js";
import { advice, caption, goal, lastMove, place, refusal } from "./words.js";

/** @import { Position } from "./position.js" */
/** @import { Review } from "./review.js" */
/** @import { Save, Table } from "./saves.js" */
/** @import { Note } from "./words.js" */

const MENUS = ["game", "level", "starter"];
/** A pause before the reply, so that the eye can follow it. */
const REPLY_MS = 300;
/** The tab that made a move has this long to reply to it. */
const OTHER_TAB_MS = 3000;

/** @type {Table} */
let table;
/** @type {Position} */
let position;
/** The game that a new one replaced. @type {number[]} */
let previous = [];
/** What this tab last saw in storage, as JSON. */
let seen = "";
/** @type {Note[]} */
let notes = [];
/** @type {Review | null} */
let review = null;
let hasAskedForHint = false;
let reply = 0;

const chosenTable = () => /** @type {Table} */ ({ name: menu("game").value, level: menu("level").value, starter: menu("starter").value });
const computer = () => computerOf(table);
const isOpen = () => !position.game.isOver && position.game.turn !== computer();
/** The computer's opening is not the player's to take back. */
const hasPlayed = () => position.moves.length > (computer() === "X" ? 1 : 0);
const news = () => (position.moves.length > 0 ? `${lastMove(position, computer())}.` : "");
const game = () => ({ name: table.name, moves: position.moves });

/** A button that is truly disabled would lose the focus. @param {string} id @param {boolean} isEnabled */
const enable = (id, isEnabled) => element(id).setAttribute("aria-disabled", String(!isEnabled));

/** @param {string} [detail] */
function draw(detail = "") {
  const scene = review ? sceneOf(position, computer(), review) : { position, notes, detail, status: caption(position, computer()) };
  drawBoard(scene.position, scene.notes, isOpen());
  element("detail").textContent = scene.detail;
  element("status").textContent = scene.status;
  element("playing").hidden = review !== null;
  element("reviewing").hidden = review === null;
  element("hint").hidden = position.game.isOver;
  element("review").hidden = !position.game.isOver;
  enable("hint", isOpen());
  enable("undo", hasPlayed() || previous.length > 0);
  if (!review) return;
  enable("back", review.step > 1);
  enable("next", review.step < position.moves.length);
  enable("mistake", mistakesOf(review).length > 0);
}

/** Follows every change of the game. @param {Save} shown @param {string} detail @param {number} [pause] */
function show(shown, detail, pause = REPLY_MS) {
  [position, previous, notes, review, hasAskedForHint] = [positionOf(table.name, shown.moves), shown.previous, [], null, false];
  clearTimeout(reply);
  stopThinking();
  draw(`${detail} ${news()}`.trim());
  const { level } = table;
  if (level === "friend" || position.game.turn !== computer()) return;
  reply = setTimeout(() => ask({ kind: "move", ...game(), level }, play, fail), pause);
}

/** Shows what another tab has saved, and says whether there was any. */
function followOtherTab() {
  const saved = loadGame(table);
  if (JSON.stringify(saved) === seen) return false;
  seen = JSON.stringify(saved);
  show(saved, "This game went on in another tab.", OTHER_TAB_MS);
  return true;
}

/** @param {Save} changed @param {string} [detail] */
function change(changed, detail = "") {
  if (followOtherTab()) return;
  saveGame(table, changed);
  seen = JSON.stringify(changed);
  show(changed, detail);
}

/** @param {number} cell */
const play = (cell) => change({ moves: [...position.moves, cell], previous });

function sitDown() {
  table = chosenTable();
  const saved = loadGame(table);
  [seen, position] = [JSON.stringify(saved), positionOf(table.name, saved.moves)];
  menu("starter").hidden = computer() === null;
  element("goal").textContent = goal(position, computer());
  buildBoard(position, pick);
  if (position.game.isOver) show({ moves: [], previous: saved.moves }, "A new game. Undo brings back the finished one.");
  else show(saved, hasPlayed() ? "Game resumed." : "");
}

function fail() {
  hasAskedForHint = false;
  element("detail").textContent = "Its script did not load. Reload the page.";
  element("status").textContent = "The computer cannot think.";
}

/** @param {number} clicked @param {boolean} mayMiss */
function pick(clicked, mayMiss) {
  if (!isOpen()) return;
  try {
    const cell = landing(position, clicked);
    if (!mayMiss || notes.some((note) => note.kind === "placed" && note.cell === cell)) return play(cell);
    notes = [{ cell, kind: "placed", label: "", phrase: "tap again to play" }, ...notes.filter(({ kind }) => kind !== "placed")];
    draw(`Tap ${place(position, cell)} again to play it.`);
  } catch (error) {
    if (!(error instanceof MoveError)) throw error;
    element("detail").textContent = refusal(position, clicked, error);
  }
}

function undo() {
  if (!hasPlayed()) return change({ moves: previous, previous: [] }, "The earlier game is back.");
  const { moves, cells } = position;
  const wasComputers = cells[moves[moves.length - 1]] === computer();
  change({ moves: moves.slice(0, wasComputers ? -2 : -1), previous }, "Taken back.");
}

function restart() {
  const replaced = hasPlayed() ? position.moves : previous;
  change({ moves: [], previous: replaced }, replaced.length > 0 ? "A new game. Undo brings back the last one." : "A new game.");
}

function hint() {
  if (hasAskedForHint) return;
  hasAskedForHint = true;
  draw("Looking for a hint…");
  ask({ kind: "hint", ...game() }, (answer) => {
    const found = advice(position, answer);
    notes = found.notes;
    draw(found.text);
    offerCell(found.best);
  }, fail);
}

function startReview() {
  review = { step: 1, verdicts: null };
  draw();
  element("next").focus();
  ask({ kind: "review", ...game() }, (verdicts) => {
    review &&= { ...review, verdicts };
    draw();
  }, fail);
}

/** @param {(review: Review) => number} stepOf */
const stepping = (stepOf) => () => {
  review &&= { ...review, step: stepOf(review) };
  draw();
};

const BUTTONS = {
  restart,
  undo,
  hint,
  review: startReview,
  back: stepping(({ step }) => step - 1),
  next: stepping(({ step }) => step + 1),
  mistake: stepping((review) => mistakesOf(review).find((step) => step > review.step) ?? mistakesOf(review)[0]),
  done() {
    show({ moves: position.moves, previous }, "");
    element("review").focus();
  },
};

for (const [id, action] of Object.entries(BUTTONS)) {
  element(id).addEventListener("click", () => element(id).getAttribute("aria-disabled") !== "true" && action());
}
for (const id of MENUS) {
  const saved = load(id);
  if ([...menu(id).options].some(({ value }) => value === saved)) menu(id).value = String(saved);
  menu(id).addEventListener("change", () => {
    save(id, menu(id).value);
    sitDown();
  });
}
adoptOlderGames(chosenTable());
sitDown();
addEventListener("storage", followOtherTab);
for (const control of document.querySelectorAll("[disabled]")) control.removeAttribute("disabled");
