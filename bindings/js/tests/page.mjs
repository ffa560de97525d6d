// Plays a game of each kind on the page, by keyboard at phone width: node page.mjs CHROMIUM SCREENSHOT_FOLDER

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { chromium } from "playwright-core";

const FILES = {
  "/page/index.html": "text/html",
  "/page/page.css": "text/css",
  "/page/page.js": "text/javascript",
  "/dist/noughts.js": "text/javascript",
};
const server = createServer(async ({ url }, response) => {
  if (!(url in FILES)) return response.writeHead(404).end();
  response.writeHead(200, { "content-type": FILES[url] }).end(await readFile(new URL(`..${url}`, import.meta.url)));
});
await once(server.listen(0, "127.0.0.1"), "listening");

const [executablePath, screenshots] = process.argv.slice(2);
const browser = await chromium.launch({ executablePath });
try {
  const page = await browser.newPage({ viewport: { width: 375, height: 600 }, deviceScaleFactor: 2 });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(`http://127.0.0.1:${server.address().port}/page/index.html`);
  const marks = () => page.locator("[data-mark]").count();
  const settled = () => page.locator("#status", { hasNotText: "Thinking" }).textContent();

  for (const [game, level] of [["tic-tac-toe", "hard"], ["connect-four", "medium"], ["gomoku", "easy"]]) {
    await page.selectOption("#game", game);
    await page.selectOption("#level", level);
    await page.locator("#level").press("Tab");
    for (const key of ["ArrowLeft", "ArrowUp", "Enter"]) await page.keyboard.press(key);
    await settled();
    assert.equal(await marks(), 2);
    await page.click("#undo");
    assert.equal(await marks(), 0);

    let status;
    while ((status = await settled()) === "Your move") {
      await page.click("#hint");
      await page.keyboard.press("Enter");
    }
    if (game === "tic-tac-toe") assert.equal(status, "A draw.");
    assert.equal((await page.locator("#lines line").count()) > 0, status !== "A draw.");
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    await page.screenshot({ path: `${screenshots}/${game}.png` });
    console.log(`${game}: ${status}`);
  }
  assert.deepEqual(errors, []);
} finally {
  await browser.close();
  server.close();
}
