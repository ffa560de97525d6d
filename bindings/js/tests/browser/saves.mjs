// What the page keeps.

import assert from "node:assert/strict";
import { address, cell, choose, detail, marks, onPage, play, settled } from "./driver.mjs";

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
  await choose(page, { level: "medium" });
  assert.deepEqual([await page.locator("#board button").count(), await marks(page)], [9, 2]);
  await choose(page, { game: "gomoku", level: "easy", starter: "computer" });
  await choose(page, { starter: "you" });
  assert.deepEqual(await state(), before);
});

onPage("damaged storage gives a new game", async (page) => {
  await choose(page, { game: "connect-four", level: "easy" });
  await choose(page, { game: "tic-tac-toe" });
  await play(page, 4);
  for (const damage of ["{", "null", "7", '"chess"', "[4,4]", '{"length":1e9}', "[[]]", '{"moves":[4,4],"previous":7}']) {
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

onPage("a game stays with its opponent", async (page) => {
  await choose(page, { level: "friend" });
  await play(page, 4);
  await choose(page, { level: "hard" });
  assert.deepEqual([await settled(page), await marks(page)], ["Your move", 0]);
  await choose(page, { starter: "computer" });
  await settled(page);
  await choose(page, { level: "friend" });
  assert.deepEqual([await settled(page), await marks(page), await detail(page)], ["O to move", 1, "Game resumed. X played b2."]);
});

onPage("coming back to a finished game starts a new one", async (page) => {
  await choose(page, { level: "friend" });
  await play(page, 0, 3, 1, 4, 2);
  await page.reload();
  assert.deepEqual([await settled(page), await marks(page)], ["X to move", 0]);
  await page.click("#undo");
  assert.equal(await settled(page), "X wins!");
});

onPage("New game is far from Undo, which takes it back", async (page) => {
  await play(page, 4);
  const [restart, undo] = await Promise.all(["#restart", "#undo"].map((id) => page.locator(id).boundingBox()));
  assert.ok(undo.y - restart.y > 300);
  await page.dblclick("#restart");
  await page.reload();
  assert.equal(await marks(page), 0);
  await page.click("#undo");
  assert.equal(await marks(page), 2);
});

/** Keys and values as version 0.1.0 wrote them. */
const storedEarlier = (entries) => ({
  prepare: (page) => page.addInitScript((entries) => localStorage.length || Object.entries(entries).forEach(([key, value]) => localStorage.setItem(`noughts/${key}`, value)), entries),
});

onPage("games of format 3 open against the opponent that was chosen", async (page) => {
  for (const [settings, count, status] of [
    [{}, 4, "Your move"],
    [{ starter: "computer" }, 1, "Your move"],
    [{ game: "gomoku", starter: "you" }, 0, "Your move"],
    [{ level: "friend" }, 3, "White to move"],
    [{ game: "connect-four", level: "easy" }, 0, "Your move"],
  ]) {
    await choose(page, settings);
    await page.reload();
    assert.deepEqual([await settled(page), await marks(page)], [status, count]);
  }
  await choose(page, { game: "tic-tac-toe", level: "hard" });
  await page.click("#undo");
  assert.equal(await settled(page), "You win!");
}, storedEarlier({ game: '"connect-four"', level: '"hard"', "connect-four/you": "[38,31,39,37]", "connect-four/computer": "[38]", "gomoku/you": "[112,113,97]", "tic-tac-toe/you": "[0,3,1,4,2]" }));

onPage("two games of format 3 between two players are both kept", async (page) => {
  assert.equal(await marks(page), 1);
  await choose(page, { level: "medium", starter: "you" });
  assert.equal(await marks(page), 2);
}, storedEarlier({ level: '"friend"', starter: '"computer"', "tic-tac-toe/you": "[4,0]", "tic-tac-toe/computer": "[8]" }));

onPage("a second tab follows the first, and says so", async (page) => {
  const second = await page.context().newPage();
  await second.goto(address);
  await play(page, 4);
  await second.locator("[data-mark=O]").waitFor();
  assert.match(await detail(second), /another tab/);
  assert.deepEqual([await marks(page), await marks(second)], [2, 2]);
});

onPage("a tab that missed the news does not overwrite it", async (page) => {
  await choose(page, { level: "friend" });
  // A tab is not told of its own writes.
  await page.evaluate(() => localStorage.setItem("noughts/tic-tac-toe/friend", '{"moves":[0,1],"previous":[]}'));
  await play(page, 4);
  assert.deepEqual([await marks(page), await cell(page, 4).getAttribute("data-mark")], [2, null]);
  assert.match(await detail(page), /another tab/);
});
