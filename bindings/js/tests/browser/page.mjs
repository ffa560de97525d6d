// The page in Chromium. CHROMIUM names the browser, and SCREENSHOTS a folder.

import assert from "node:assert/strict";
import test, { after } from "node:test";
import { chromium } from "playwright-core";
import { serve } from "./serve.mjs";

const address = `${await serve()}/page/index.html`;
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(() => browser.close());

/** A test on a fresh profile, in which no script may throw. */
function onPage(name, body, { prepare, ...options } = {}) {
  test(name, async () => {
    const page = await browser.newPage({ viewport: { width: 375, height: 600 }, deviceScaleFactor: 2, reducedMotion: "reduce", ...options });
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await prepare?.(page);
    await page.goto(address);
    await body(page);
    assert.deepEqual(errors, []);
    await page.close();
  });
}

const cell = (page, index) => page.locator("#board button").nth(index);
const marks = (page) => page.locator("[data-mark]").count();
const settled = (page) => page.locator("#status", { hasNotText: /Thinking|Loading/ }).textContent();
const detail = (page) => page.locator("[role=status] #detail").textContent();
const shoot = (page, name) => page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });

async function choose(page, settings) {
  for (const [id, value] of Object.entries(settings)) await page.selectOption(`#${id}`, value);
}

async function play(page, ...cells) {
  for (const index of cells) {
    await cell(page, index).click();
    await settled(page);
  }
}

async function hint(page) {
  await page.click("#hint");
  await page.locator("#detail", { hasText: "Hint:" }).waitFor();
}

for (const [game, level] of [["tic-tac-toe", "hard"], ["connect-four", "medium"], ["gomoku", "easy"]]) {
  onPage(`${game} is played to its end by keyboard and hints`, async (page) => {
    await choose(page, { game, level });
    await page.locator("#starter").press("Tab");
    for (const key of ["ArrowLeft", "ArrowUp", "Enter"]) await page.keyboard.press(key);
    await settled(page);
    assert.equal(await marks(page), 2);
    assert.match(await detail(page), /^The computer played .*column \d/);
    await page.locator("#undo").press("Enter");
    assert.deepEqual([await marks(page), await page.evaluate(() => document.activeElement.id)], [0, "undo"]);

    let status;
    while ((status = await settled(page)) === "Your move") {
      await hint(page);
      await page.keyboard.press("Enter");
    }
    if (game === "tic-tac-toe") assert.equal(status, "A draw.");
    assert.equal((await page.locator("#lines line").count()) > 0, status !== "A draw.");
    await shoot(page, game);
  });
}

for (const [width, height, text] of [[844, 390, 100], [568, 320, 100], [568, 320, 150], [375, 600, 150], [320, 568, 100], [1280, 720, 100]]) {
  onPage(`everything is in view on ${width}x${height}, with text at ${text}%`, async (page) => {
    await page.evaluate((size) => (document.documentElement.style.fontSize = size), `${text}%`);
    for (const game of ["tic-tac-toe", "connect-four", "gomoku"]) {
      await choose(page, { game, starter: "computer" });
      await settled(page);
      const outside = await page.locator("#table, select, footer button, p").evaluateAll((parts) =>
        parts.filter((part) => {
          const { left, top, right, bottom } = part.getBoundingClientRect();
          return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight || part.scrollWidth > part.clientWidth + 1;
        }).map((part) => part.id));
      assert.deepEqual(outside, []);
      assert.ok((await page.locator("#table").boundingBox()).width >= 230);
    }
    await shoot(page, `${width}x${height}-${text}`);
  }, { viewport: { width, height } });
}

onPage("each game and the settings outlast a reload, Back and the menu", async (page) => {
  await play(page, 4);
  await choose(page, { game: "gomoku", level: "easy" });
  await play(page, 112);
  const state = () => page.evaluate(() => [...document.querySelectorAll("select, #board button")].map((part) => part.value || part.ariaLabel));
  const before = await state();
  await page.reload();
  assert.deepEqual(await state(), before);
  await page.goto("about:blank");
  await page.goBack();
  assert.deepEqual(await state(), before);
  for (const key of ["ArrowUp", "ArrowUp"]) await page.locator("#game").press(key);
  assert.deepEqual([await page.locator("#board button").count(), await marks(page)], [9, 2]);
  await choose(page, { game: "gomoku", starter: "computer" });
  await choose(page, { starter: "you" });
  assert.deepEqual(await state(), before);
});

onPage("renju marks a forbidden point, and says why it is refused", async (page) => {
  await choose(page, { game: "renju", level: "friend" });
  await play(page, 110, 210, 111, 180, 127, 150, 142, 120, 112);
  assert.deepEqual([await marks(page), await detail(page)], [8, "Black may not make two open threes."]);
  assert.match(await page.locator("[data-foul]").getAttribute("aria-label"), /^Row 8, column 8: empty, forbidden/);
  await shoot(page, "renju");
  await play(page, 0);
  assert.equal(await page.locator("[data-foul]").count(), 0);
});

onPage("damaged storage gives a new game", async (page) => {
  await choose(page, { game: "connect-four", level: "easy" });
  await choose(page, { game: "tic-tac-toe" });
  await play(page, 4);
  for (const damage of ["{", "null", "7", '"chess"', "[4,4]", '{"length":1e9}', "[[]]"]) {
    await page.evaluate((text) => Object.keys(localStorage).forEach((key) => localStorage.setItem(key, text)), damage);
    await page.reload();
    assert.deepEqual([await settled(page), await marks(page), await page.inputValue("#level")], ["Your move", 0, "medium"]);
  }
});

onPage("play goes on when storage is refused", async (page) => {
  await play(page, 4);
  await choose(page, { game: "gomoku" });
  await choose(page, { game: "tic-tac-toe" });
  assert.equal(await marks(page), 2);
}, { prepare: (page) => page.addInitScript(() => Object.defineProperty(window, "localStorage", { get() { throw new Error("refused"); } })) });

onPage("the computer may start, and its opening is not taken back", async (page) => {
  await choose(page, { game: "connect-four", starter: "computer" });
  assert.deepEqual([await settled(page), await page.textContent("#goal")], ["Your move", "You are Yellow. 4 in a row wins."]);
  await play(page, 0);
  for (let count = 0; count < 2; count++) await page.locator("#undo").press("Enter");
  assert.deepEqual([await settled(page), await marks(page)], ["Your move", 1]);
});

onPage("two players, and a full column", async (page) => {
  await choose(page, { game: "connect-four", level: "friend" });
  await play(page, 0, 0, 0, 0, 0, 0, 0);
  assert.deepEqual([await detail(page), await settled(page)], ["Column 1 is full.", "Red to move"]);
  await play(page, 6, 1, 6, 1, 5, 1, 5, 1);
  assert.equal(await settled(page), "Yellow wins!");
  await shoot(page, "dark");
}, { colorScheme: "dark" });

onPage("hints show each move's result", async (page) => {
  await choose(page, { level: "friend" });
  await play(page, 0, 1, 2, 3, 6, 4, 7);
  await hint(page);
  assert.deepEqual(await page.locator("[data-hint]").allTextContents(), ["Win\nin 1", "Draw"]);
  assert.equal(await detail(page), "Hint: row 2, column 3 wins in 1.");
  await choose(page, { game: "connect-four" });
  await play(page, 3, 3, 3, 3, 2, 4, 2, 2, 4, 4, 5, 1, 3, 2);
  await hint(page);
  assert.equal(await page.locator("[data-hint]").count(), 7);
  await shoot(page, "hints");
});

onPage("an answer about an earlier game is dropped", async (page) => {
  await choose(page, { game: "connect-four" });
  await page.click("#hint");
  await choose(page, { game: "tic-tac-toe" });
  await play(page, 4);
  assert.deepEqual([await marks(page), await page.locator("[data-hint]").count()], [2, 0]);
});

onPage("the board leaves Alt+Left to the browser", async (page) => {
  const isLeft = (altKey) => cell(page, 4).evaluate((button, altKey) => button.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft", altKey, cancelable: true })), altKey);
  assert.deepEqual([await isLeft(true), await isLeft(false)], [true, false]);
});

onPage("in forced colours an empty cell, each mark and the last move all look different", async (page) => {
  for (const [game, x, o, last, empty] of [["tic-tac-toe", 0, 1, 2, 4], ["connect-four", 36, 37, 38, 39], ["gomoku", 110, 111, 112, 113]]) {
    await choose(page, { game, level: "friend" });
    await play(page, x, o, last);
    const look = (index) => cell(page, index).evaluate((button) =>
      ["::before", "::after"].map((part) => getComputedStyle(button, part)).map((style) => `${style.backgroundColor} ${style.borderTopWidth}`).join());
    assert.equal(new Set(await Promise.all([x, o, last, empty].map(look))).size, 4);
    await shoot(page, `forced-${game}`);
  }
}, { forcedColors: "active", colorScheme: "dark" });

onPage("a script that does not load is reported", async (page) => {
  assert.match(await detail(page), /could not start/);
}, { prepare: (page) => page.route("**/noughts.js", (route) => route.abort()) });

onPage("so is a worker", async (page) => {
  await play(page, 4);
  assert.equal(await settled(page), "The computer cannot think.");
}, { prepare: (page) => page.route("**/worker.js", (route) => route.abort()) });
