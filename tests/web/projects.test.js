// Projects in a browser's storage: across tabs, reloads and releases, and when there is no room.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { FIRST, WALL, WALLED, answer, draw, drop, paste, reload, stored, withEditor } from "./editor.js";
import { download, filesOf, scratch, zipOf } from "./files.js";
import { STROLL, TARGET, link } from "./phone.js";

const SOLVER = join(TARGET, "release/gullet-solver");
const GIFT = { ...STROLL, name: "Gift", todo: "SECRET", design: { solution: "RRR" } };

test("a pack goes through two tabs, a zip, a check from above and an export, and is won with nothing lost or private", () =>
  withEditor({}, async (first) => {
    await first.find(FIRST);
    const second = await first.anotherTab();
    await second.open("editor/");
    await second.find(FIRST);

    await first.page.bringToFront();
    await answer(first, "F2", "Wasp");
    await paste(first, `Try this: ${link(GIFT, "gift.json")} have fun`);
    await first.find("Gift •");

    await second.page.bringToFront();
    await second.find("Wasp");
    await draw(second, WALL);
    await second.find(WALLED);
    await second.page.keyboard.press("Control+s");
    await answer(second, "Alt+p", "Other/../game");
    await second.find("Project: Other-..-game");

    await first.page.bringToFront();
    await reload(first);
    for (const text of ["Project: My game", "Gift •"]) await first.find(text);
    await drop(first, "logo.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>');
    const zip = await download(first, "Download the project");
    assert.deepEqual(Object.keys(filesOf(zip)), ["gift.json", "icon.svg", "pack.json", "wasp.json"]);

    await first.press("Project: My game");
    await first.page.mouse.move(...(await first.middleOf(/^Gift: /)));
    await first.page.mouse.down();
    await first.page.mouse.move(...(await first.middleOf("Drag a level to Chapter 1")), { steps: 3 });
    await first.frames(4);
    await first.page.mouse.up();
    await first.find(/^2\. Gift/);
    const above = join(scratch, "above");
    mkdirSync(above);
    execFileSync("unzip", ["-q", await download(first, "Download the project"), "-d", join(above, "game")]);
    const { passed, levels } = JSON.parse(execFileSync(SOLVER, ["check", above, "--format", "json"]));
    assert.deepEqual([passed, levels.map(({ moves }) => moves)], [true, [8, 3]]);

    await first.page.keyboard.press("Control+e");
    const page = await download(first, "One HTML file", "Download");
    assert.doesNotMatch(readFileSync(page, "utf8").match(/id="published">[^<]*/)[0], /SECRET|RRR|design/);
    const player = await first.anotherTab();
    player.address = pathToFileURL(page).href;
    await player.open();
    await player.press("Start");
    for (const [index, { solution }] of levels.entries()) {
      if (index > 0) await player.press("Next level");
      for (const move of solution) await player.page.keyboard.press(`Arrow${{ U: "Up", D: "Down", L: "Left", R: "Right" }[move]}`, { delay: 50 });
      await player.until(({ progress }) => progress.includes(`${index + 1} of 2 solved`));
    }
  }));

test("the projects of format 1 are moved whole, Save as stays in its project, and Delete takes only that", () => {
  function storeAsFormat1() {
    if (!location.host || localStorage.seeded) return;
    const level = JSON.stringify({ name: "Höhle", grid: [".....", "..F.E", "#####"], snake: [[1, 1], [0, 1]] });
    Object.assign(localStorage, {
      seeded: "yes",
      "/Projects/Old/a.json": level,
      "/Projects/Old/art.png": "\0\x89\xff",
      "/Projects/Other/b.json": level,
      "/Projects/stray.json": level,
      "gullet/editor.json": JSON.stringify({ recent: ["/Projects/stray.json", "/Projects/Old/a.json"] }),
    });
  }
  return withEditor({ before: storeAsFormat1 }, async (editor) => {
    for (const text of ["Project: Old", "Höhle"]) await editor.find(text);
    await answer(editor, "Control+Shift+s", "copy");
    await reload(editor);
    const others = ["/Projects/Other/b.json", "/Projects/Recovered levels/stray.json"];
    const files = await stored(editor);
    assert.deepEqual(Object.keys(files), ["/Projects/Old/a.json", "/Projects/Old/art.png", "/Projects/Old/copy.json", ...others]);
    assert.deepEqual([...files["/Projects/Old/art.png"]], [0x89, 0xff]);
    assert.deepEqual(await editor.page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("/"))), []);

    await editor.press("File", /^Delete the project/, "Delete it");
    await editor.find("Project: Built-in levels");
    assert.deepEqual(Object.keys(await stored(editor)), others);
  });
});

test("with storage refused, the work goes on and can be downloaded", () => {
  function refuse() {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, { get: () => { throw new DOMException("", "SecurityError"); } });
    }
  }
  return withEditor({ before: refuse }, async (editor) => {
    await editor.find(/refuses this page its storage, so/);
    await draw(editor, WALL);
    await editor.find(/would not survive a crash/);
    await editor.press("OK");
    assert.match(filesOf(await download(editor, "Download the project"))["first-bite.json"].toString(), /F\.#/);
  });
});

test("a project that finds no room is stored whole or not at all, and Ctrl+S stores it once there is room", () =>
  withEditor({ quota: 100_000 }, async (editor) => {
    const pack = JSON.stringify({ kind: "pack", id: "o", chapters: [{ levels: ["a.json"] }] });
    await drop(editor, "Large.zip", zipOf("c.zip", { "pack.json": pack, "a.json": JSON.stringify(GIFT), "noise.bin": randomBytes(200_000) }));
    await editor.find(/storage is full, so/);
    const kept = async () => Object.keys(await stored(editor)).filter((path) => path.includes("Large")).length;
    assert.equal(await kept(), 0);

    await editor.press(/^1\. Gift/);
    await editor.setQuota(undefined);
    await editor.page.keyboard.press("Control+s");
    await editor.find(/kept in this browser only/);
    assert.equal(await kept(), 3);
  }));
