// The editor in headless Chromium: its links, workers and touch. `scripts/test-web-slow` runs these.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { FIRST, WALL, WALLED, clipboard, draw, drop, pointOf, withEditor } from "./editor.js";
import { ROOT, STROLL, link } from "./phone.js";

const TABLET = { width: 820, height: 1180 };
const VAST = JSON.parse(readFileSync(join(ROOT, "editor/benches/vast.json"), "utf8"));

async function paste({ page }, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("Control+v");
}

test("links lead from the editor to the player and back, and the clipboard and the shortcuts work", () =>
  withEditor({}, async (editor) => {
    await editor.find(FIRST);
    await editor.page.evaluate(() => addEventListener("keydown", (event) => (window.last = event), true));
    const isKept = async (keys) => (await editor.page.keyboard.press(keys), await editor.frames(3), editor.page.evaluate(() => last.defaultPrevented));
    assert.deepEqual([await isKept("Control+a"), await isKept("Control+x"), await isKept("Control+f")], [true, false, false]);
    await editor.find("Not a valid level");
    assert.ok((await clipboard(editor)).includes(".....F...E.."));
    await editor.page.keyboard.press("Control+z");
    await editor.find(FIRST);
    await editor.page.keyboard.press("Control+j");
    await editor.find(/^Copied a Snakefall link/);
    await editor.page.keyboard.press("Control+v");
    await editor.find(/^Close [Ss]nakefall/);
    await editor.page.keyboard.press("Alt+w");
    await paste(editor, editor.address + link({ ...STROLL, name: "Pasted" }));
    await editor.find("Solvable in 3 moves");
    await editor.page.keyboard.press("Control+k");
    await editor.find(/^Copied a link/);

    await editor.open((await clipboard(editor)).slice(editor.address.length));
    await Promise.all([editor.page.waitForURL(/editor\//), editor.press("Edit this level").catch(() => {})]);
    await editor.page.waitForSelector("#cover", { state: "hidden" });
    await editor.find("Pasted •");
  }));

test("work that splits uses a worker for each core, and every kind of request is answered", () => {
  const before = () => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 });
    const post = Worker.prototype.postMessage;
    window.places = new Set();
    Worker.prototype.postMessage = function (data) {
      if (typeof data === "string") places.add(`${data.match(/\w+$/m)} ${data.match(/"place":\[(.*?)\]/)[1]}`);
      post.call(this, data);
    };
  };
  return withEditor({ before }, async (editor) => {
    await editor.press("What if");
    await editor.find(/^Par with this tile here/);
    await editor.page.keyboard.press("F8");
    await editor.press("Generate");
    await editor.find(/^Take/);
    await drop(editor, "cove.json", JSON.stringify({ kind: "reef", balance: { runs: 8, seconds: 30, locks: [{ figure: "peakEntities", max: 9999 }] } }));
    await editor.find("Passes");
    const places = await editor.page.evaluate(() => [...places]);
    for (const job of ["TryChange", "GrowLevels", "PlayRuns"]) assert.ok([0, 1, 2].every((part) => places.includes(`${job} ${part},3`)), `${places}`);
  });
});

test("drawing and Stop go on beside a vast search, which is undecided once memory runs out", async () => {
  await withEditor({}, async (editor) => {
    await drop(editor, "vast.json", JSON.stringify(VAST));
    await editor.press("Stop");
    await editor.find("Searching was stopped");
    await editor.press("Start again");
    await editor.find("Stop");
    await editor.press("Add a row at the top");
    await editor.find("Stop");
  });
  await withEditor({ flags: ["--js-flags=--wasm-max-mem-pages=640"] }, async (editor) => {
    await drop(editor, "vast.json", JSON.stringify(VAST));
    await editor.find(/limit of memory/);
    await editor.press("First bite");
    await editor.find(FIRST);
  });
});

test("on a tablet one finger draws, two zoom, and Undo is a button", () =>
  withEditor({ viewport: TABLET, hasTouch: true }, async (editor) => {
    await draw(editor, WALL);
    await editor.find(WALLED);
    await editor.press("Undo");
    await editor.find(FIRST);
    const [[x, y], far] = [await pointOf(editor, [3, 1]), await pointOf(editor, [0, 0])];
    await editor.touch("touchStart", [x, y]);
    await editor.frames(3);
    for (const apart of [60, 50, 40, 30]) {
      await editor.touch(apart === 60 ? "touchStart" : "touchMove", [x, y], [x + apart, y]);
      await editor.frames(3);
    }
    await editor.touch("touchEnd");
    await editor.find("First bite");
    assert.notDeepEqual(await pointOf(editor, [0, 0]), far);
  }));
