// The manual's React and Vue components, played in Chromium. CHROMIUM names the browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test, { after } from "node:test";
import { buildSync } from "esbuild";
import { chromium } from "playwright-core";
import { compileScript, parse } from "vue/compiler-sfc";

const manual = readFileSync(new URL("../../README.md", import.meta.url), "utf8");
const snippet = (language) => manual.split(`\`\`\`${language}\n`)[1].split("```")[0];
const component = compileScript(parse(snippet("vue")).descriptor, { id: "board", inlineTemplate: true, genDefaultAs: "Board" }).content;
const PROGRAMS = {
  React: `${snippet("jsx")}; import { StrictMode } from "react"; import { createRoot } from "react-dom/client";
    createRoot(document.querySelector("main")).render(<StrictMode><Board /></StrictMode>);`,
  Vue: `${component}; import { createApp } from "vue"; createApp(Board).mount("main");`,
};

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(() => browser.close());

for (const [name, contents] of Object.entries(PROGRAMS)) {
  test(name, async () => {
    const stdin = { contents, loader: "jsx", resolveDir: import.meta.dirname };
    const [{ text }] = buildSync({ stdin, bundle: true, jsx: "automatic", write: false }).outputFiles;
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.setContent("<main></main>");
    await page.addScriptTag({ content: text });
    for (const [turn, cell] of [0, 3, 1, 4, 2].entries()) {
      await page.locator("button").nth(cell).click();
      assert.equal(await page.locator("button:enabled").count(), turn < 4 ? 8 - turn : 0);
    }
    assert.deepEqual(await page.locator("button, p").allTextContents(), ["X", "X", "X", "O", "O", "", "", "", "", "x_won"]);
    assert.deepEqual(errors, []);
  });
}
