// One game on the page in Firefox, by WebDriver. FIREFOX names the folder of firefox and geckodriver.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import test from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { serve } from "./serve.mjs";

test("connect four is played to its end", { timeout: 200_000 }, async (context) => {
  const driver = spawn(`${process.env.FIREFOX}/geckodriver`, ["--port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
  let path = `http://${/Listening on (\S+)/.exec(await once(driver.stdout, "data"))[1]}/session`;
  context.after(() => fetch(path, { method: "DELETE" }).finally(() => driver.kill()));
  async function send(command, body) {
    const response = await fetch(path + command, body && { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, value?.message);
    return value;
  }
  const options = { binary: `${process.env.FIREFOX}/FirefoxApp/firefox`, args: ["-headless"] };
  path += `/${(await send("", { capabilities: { alwaysMatch: { "moz:firefoxOptions": options } } })).sessionId}`;
  const find = async (value) => `/element/${Object.values(await send("/element", { using: "css selector", value }))[0]}`;
  const click = async (selector) => send(`${await find(selector)}/click`, {});

  await send("/url", { url: `${await serve()}/page/index.html` });
  await click("option[value=connect-four]");
  let status;
  for (let turn = 0; /Your move|Thinking/.test((status = await send(`${await find("#status")}/text`))); turn++) {
    await (status === "Your move" ? click(`#board button:nth-child(${(turn % 7) + 1})`) : pause(50));
  }
  assert.match(status, /You win|You lose|A draw/);
  await writeFile(`${process.env.SCREENSHOTS}/firefox.png`, await send("/screenshot"), "base64");
});
