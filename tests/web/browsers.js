// A short visit in Firefox and in WebKit, through their WebDrivers. scripts/test-browsers runs it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { Phone, ROOT, STROLL, SUB_PATH, TARGET, link, serve } from "./phone.js";

const BROWSERS = {
  firefox: ["geckodriver", { "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true } } }],
  webkit: ["WebKitWebDriver", {}],
};
const PICTURES = join(TARGET, "screenshots");

async function freePort() {
  const server = createServer();
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

/** As much of Playwright's page as a `Phone` with a mouse needs. */
function pageOf(send) {
  const act = (source) => send("actions", { actions: [source] });
  const page = {
    frames: () => [page],
    goto: (url) => send("url", { url }),
    evaluate: (script) => send("execute/sync", { script: `return (${script})()`, args: [] }),
    async waitForSelector() {
      for (let message; (message = await page.evaluate(() => !cover.hidden && message.textContent)); await sleep(200)) {
        assert.match(message, /^Loading/);
      }
    },
    mouse: {
      click(x, y) {
        const move = { type: "pointerMove", x: Math.round(x), y: Math.round(y) };
        const actions = [move, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
        return act({ type: "pointer", id: "mouse", actions });
      },
    },
    type: (keys) => act({ type: "key", id: "keys", actions: [...keys].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value }))) }),
  };
  return page;
}

async function visit(browser, picture) {
  await browser.open(link(STROLL));
  await browser.press(/^Hint/);
  await browser.until(({ puzzle }) => puzzle.hint?.includes("Right"));
  await browser.page.type("ddd");
  await browser.until(({ puzzle }) => puzzle.status === "won");
  await picture("puzzle");
  for (const [kind, ticks] of [["arena", (report) => report.snake?.ticks], ["reef", (report) => report.reef?.ticks]]) {
    await browser.open(link({ kind }));
    await browser.press("Play");
    await browser.until((report) => ticks(report) > 30);
    await picture(kind);
  }
  await browser.open("editor/");
  await browser.find("Solvable in 6 moves");
  await browser.press("Lock par");
  await browser.find("Par is 6");
  await picture("editor");
  await browser.open("editor/");
  await browser.find("Par is 6");
}

for (const [name, [program, alwaysMatch]] of Object.entries(BROWSERS)) {
  test(`in ${name} a puzzle is won, the arena and the reef start, and the editor solves and keeps a level`, async (context) => {
    const [site, port] = [await serve(join(ROOT, "dist/web")), await freePort()];
    const driver = spawn(program, [`--port=${port}`], { stdio: "ignore" });
    let base = `http://127.0.0.1:${port}/session`;
    context.after(async () => {
      await fetch(base, { method: "DELETE" }).catch(() => {});
      driver.kill();
      site.close();
    });
    async function send(path, body) {
      const response = await fetch(path ? `${base}/${path}` : base, body && { method: "POST", body: JSON.stringify(body), headers: { "content-type": "application/json" } });
      const { value } = await response.json();
      assert.ok(response.ok, `${path}: ${value?.message}`);
      return value;
    }
    for (let tries = 0; tries < 100 && !(await fetch(`http://127.0.0.1:${port}/status`).catch(() => null)); tries++) await sleep(100);
    const { sessionId, capabilities } = await send("", { capabilities: { alwaysMatch } });
    base += `/${sessionId}`;
    context.diagnostic(`${capabilities.browserName} ${capabilities.browserVersion}`);

    mkdirSync(PICTURES, { recursive: true });
    const picture = async (what) => writeFileSync(join(PICTURES, `${name}-${what}.png`), await send("screenshot"), "base64");
    await visit(new Phone(pageOf(send), null, `http://127.0.0.1:${site.address().port}${SUB_PATH}`, [], false), picture);
  });
}
