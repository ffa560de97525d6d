// Asks the worker about an unfinished game. Only the latest question is answered.

/** @import { Difficulty, Forecast, StoredGame } from "../dist/noughts.js" */
/** @typedef {{ game: StoredGame, level: Difficulty, isHint: boolean }} Question */
/** @typedef {{ cell: number, forecasts: Forecast[] }} Answer */

/** @type {Worker | undefined} */
let worker;
let latest = 0;

/** @param {Question} question @param {(answer: Answer) => void} onAnswer @param {() => void} onFailure */
export function ask(question, onAnswer, onFailure) {
  const id = ++latest;
  const fail = () => {
    // The next question tries a new one.
    worker?.terminate();
    worker = undefined;
    if (id === latest) onFailure();
  };
  try {
    worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  } catch {
    return fail();
  }
  worker.onmessage = ({ data }) => data.id === latest && onAnswer(data.answer);
  worker.onerror = fail;
  worker.postMessage({ id, ...question });
}

export function forgetQuestion() {
  latest++;
}
