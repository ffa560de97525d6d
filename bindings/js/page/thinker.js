// Puts questions to a worker. Only the latest is answered.
//
// A search can be stopped only by ending its worker, and a page that has gone offline cannot start another.
// So two are loaded with the page, and one is ended only while the other stands ready.

/** @import { Answers, Question } from "./worker.js" */
/** @typedef {{ question: Question, onAnswer: (answer: any) => void, onFailure: () => void }} Job */

const WORKERS = 2;

/** @type {Set<Worker>} */
const workers = new Set();
/** @type {Worker[]} */
let idle = [];
/** @type {{ worker: Worker, job: Job } | null} */
let busy = null;
/** @type {Job | null} */
let wanted = null;

/** @param {Worker} worker */
function end(worker) {
  worker.terminate();
  workers.delete(worker);
  idle = idle.filter((other) => other !== worker);
  if (busy?.worker === worker) busy = null;
}

function assign() {
  if (busy && busy.job !== wanted && idle.length > 0) end(busy.worker);
  const worker = wanted && !busy && idle.pop();
  if (!wanted || !worker) return;
  busy = { worker, job: wanted };
  worker.postMessage(wanted.question);
}

function fail() {
  const job = wanted;
  wanted = null;
  job?.onFailure();
}

function start() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  workers.add(worker);
  // Its first message says that it is ready, and each later one is an answer.
  worker.onmessage = ({ data }) => {
    if (!workers.has(worker)) return;
    const job = busy?.worker === worker ? busy.job : null;
    if (job) busy = null;
    idle.push(worker);
    if (job && job === wanted) {
      wanted = null;
      job.onAnswer(data);
    }
    assign();
  };
  worker.onerror = () => {
    const hadTheJob = busy?.worker === worker && busy.job === wanted;
    end(worker);
    if (hadTheJob || workers.size === 0) fail();
    assign();
  };
}

/** @param {Job | null} job */
function want(job) {
  wanted = job;
  assign();
  try {
    while (workers.size < WORKERS) start();
  } catch {
    if (workers.size === 0) fail();
  }
}

/**
 * @template {keyof Answers} Kind
 * @param {Question & { kind: Kind }} question @param {(answer: Answers[Kind]) => void} onAnswer @param {() => void} onFailure
 */
export const ask = (question, onAnswer, onFailure) => want({ question, onAnswer, onFailure });

/** Stops any search, and loads the workers if they are not there. */
export const stopThinking = () => want(null);
