// Drives the page in Chromium. CHROMIUM names the browser, and SCREENSHOTS a folder.

import assert from "node:assert/strict";
import test, { after } from "node:test";
import { chromium } from "playwright-core";
import { serve } from "./serve.mjs";

export const address = `${await serve()}/page/index.html`;
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(() => browser.close());

/** A test on a fresh profile, in which no script may throw. */
export function onPage(name, body, { prepare, ...options } = {}) {
  test(name, async () => {
    const context = await browser.newContext({ viewport: { width: 375, height: 600 }, deviceScaleFactor: 2, reducedMotion: "reduce", ...options });
    const page = await context.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await prepare?.(page);
    await page.goto(address);
    await body(page);
    assert.deepEqual(errors, []);
    await context.close();
  });
}

export const cell = (page, index) => page.locator("#board button").nth(index);
export const marks = (page) => page.locator("[data-mark]").count();
export const settled = (page) => page.locator("#status", { hasNotText: /Thinking|Loading/ }).textContent();
export const detail = (page) => page.locator("[role=status] #detail").textContent();
export const shoot = (page, name) => page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });

export async function choose(page, settings) {
  for (const [id, value] of Object.entries(settings)) await page.selectOption(`#${id}`, value);
}

export async function play(page, ...cells) {
  for (const index of cells) {
    await cell(page, index).click();
    await settled(page);
  }
}

export async function hint(page) {
  await page.click("#hint");
  await page.locator("#detail", { hasText: "Hint:" }).waitFor();
}
