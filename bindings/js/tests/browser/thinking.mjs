// Hints, replies and reviews.

import assert from "node:assert/strict";
import { cell, choose, detail, hint, marks, onPage, play, settled, shoot } from "./driver.mjs";

onPage("hints show each move's result", async (page) => {
  await choose(page, { level: "friend" });
  await play(page, 0, 1, 2, 3, 6, 4, 7);
  await hint(page);
  assert.deepEqual(await page.locator("[data-note]").allTextContents(), ["Win\nin 1", "Draw"]);
  assert.equal(await detail(page), "Hint: c2 wins in 1.");
  await choose(page, { game: "connect-four" });
  await play(page, 3, 3, 3, 3, 2, 4, 2, 2, 4, 4, 5, 1, 3, 2);
  await hint(page);
  assert.equal(await page.locator("[data-note]").count(), 7);
  await shoot(page, "hints");
});

onPage("an answer about an earlier game is dropped", async (page) => {
  await choose(page, { game: "connect-four" });
  await page.click("#hint");
  await choose(page, { game: "tic-tac-toe" });
  await play(page, 4);
  assert.deepEqual([await marks(page), await page.locator("[data-note]").count()], [2, 0]);
});

onPage("a worker that does not load is reported", async (page) => {
  await play(page, 4);
  assert.equal(await settled(page), "The computer cannot think.");
}, { prepare: (page) => page.route("**/worker.js", (route) => route.abort()) });

onPage("a hint gives its reason", async (page) => {
  await choose(page, { game: "connect-four", level: "friend" });
  for (const [columns, wanted] of [
    [[], /^Hint: column 4 wins in 21\.$/],
    [[3], /^Hint: column 4 holds out longest, but loses in 20\.$/],
    [[0, 6, 0, 6, 0], /^Hint: column 1 blocks a line, but loses in 17\.$/],
  ]) {
    await page.click("#restart");
    await play(page, ...columns);
    await hint(page);
    assert.match(await detail(page), wanted);
    assert.equal(await page.locator("[data-note]").count(), 7);
  }
  await shoot(page, "hint-connect-four");
  await choose(page, { game: "gomoku" });
  await play(page, 0, 112, 1, 113, 2, 127, 3);
  await hint(page);
  assert.equal(await detail(page), "Hint: e15 blocks a line.");
  const look = (index) => cell(page, index).evaluate((button) => [getComputedStyle(button, "::before").backgroundColor, getComputedStyle(button, "::after").borderRadius]);
  assert.deepEqual(await look(4), ["rgba(0, 0, 0, 0)", "12%"]);
  await shoot(page, "hint-gomoku");
});

/** Lists what the page asks of its workers. With `holdsHints`, a hint waits for `releaseHint()`, as if it took long. */
const spying = (holdsHints) => ({
  prepare: (page) => page.addInitScript((holdsHints) => {
    Object.assign(window, { calls: [], readyWorkers: 0 });
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        this.addEventListener("message", () => window.readyWorkers++, { once: true });
      }
      postMessage(question) {
        window.calls.push(question.kind);
        window.releaseHint = () => super.postMessage(question);
        if (!holdsHints || question.kind !== "hint") window.releaseHint();
      }
      terminate() {
        window.calls.push("stop");
        super.terminate();
      }
    };
  }, holdsHints),
});
const loaded = (page) => page.waitForFunction(() => window.readyWorkers === 2);

onPage("a late hint leaves the focus where it is", async (page) => {
  await loaded(page);
  await page.click("#hint");
  await cell(page, 7).focus();
  await page.evaluate(() => window.releaseHint());
  await page.locator("#detail", { hasText: "Hint:" }).waitFor();
  await page.keyboard.press("Enter");
  assert.equal(await cell(page, 7).getAttribute("data-mark"), "X");
}, spying(true));

onPage("five presses of Hint start one search, which a move stops", async (page) => {
  await loaded(page);
  for (let count = 0; count < 5; count++) await page.click("#hint");
  await play(page, 4);
  assert.deepEqual([await marks(page), await page.evaluate(() => window.calls)], [2, ["hint", "stop", "move"]]);
}, spying(true));

onPage("the computer replies offline, even after searches were stopped", async (page) => {
  await choose(page, { game: "gomoku" });
  await loaded(page);
  await page.context().setOffline(true);
  for (const index of [0, 14, 210]) {
    await page.evaluate((index) => ["#hint", `#board button:nth-child(${index + 1})`].forEach((selector) => document.querySelector(selector).click()), index);
    assert.equal(await settled(page), "Your move");
  }
  assert.equal(await marks(page), 6);
}, spying(false));

onPage("a review steps through the game, and marks the mistakes", async (page) => {
  await choose(page, { level: "friend" });
  assert.ok(await page.locator("#review").isHidden());
  await play(page, 4, 1, 7, 0, 8, 2);
  await page.click("#review");
  await page.locator("#detail", { hasText: "in all" }).waitFor();
  const scene = async () => [await settled(page), await marks(page), await page.locator("[data-note=mistake]").count(), await detail(page)];
  assert.deepEqual(await scene(), ["Move 1 of 6", 1, 0, "X played b2. 3 mistakes in all."]);
  await page.keyboard.press("Enter");
  assert.deepEqual(await scene(), ["Move 2 of 6", 2, 1, "O played b3, which threw away a draw. 3 mistakes in all."]);
  for (const id of ["#mistake", "#mistake", "#back", "#back"]) await page.click(id);
  assert.deepEqual(await scene(), ["Move 3 of 6", 3, 2, "X played b1, which threw away a win. 3 mistakes in all."]);
  await shoot(page, "review");
  await page.click("#done");
  assert.deepEqual(await scene(), ["O wins!", 6, 0, "O played c3."]);
});

onPage("a game that the solver cannot judge is still stepped through", async (page) => {
  await choose(page, { game: "gomoku", level: "friend" });
  await play(page, 0, 15, 1, 16, 2, 17, 3, 18, 4);
  for (const id of ["#review", "#next"]) await page.click(id);
  await page.locator("#detail", { hasText: "not known" }).waitFor();
  assert.deepEqual([await settled(page), await marks(page)], ["Move 2 of 9", 2]);
});
