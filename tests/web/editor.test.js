// The editor in headless Chromium: a first visit, and how work is kept, brought in and taken out.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { FIRST, WALL, WALLED, clipboard, draw, drop, stored, withEditor } from "./editor.js";
import { download, filesOf, scratch, zipOf } from "./files.js";
import { STROLL, TARGET } from "./phone.js";

/** Opens an exported page, and plays the native solver's solution of the project's first level. Returns that level. */
async function winFirstLevel(editor, page, ...firstWords) {
  const [file, text] = [join(scratch, "level.json"), (await stored(editor))["/Projects/My game/first-bite.json"]];
  writeFileSync(file, text);
  const { solution } = JSON.parse(execFileSync(join(TARGET, "release/gullet-solver"), ["solve", file, "--format", "json"]));
  const player = await editor.anotherTab();
  player.address = pathToFileURL(page).href;
  await player.open();
  await player.press("Start");
  for (const words of firstWords) await player.find(words);
  for (const move of solution) await player.page.keyboard.press(`Arrow${{ U: "Up", D: "Down", L: "Left", R: "Right" }[move]}`, { delay: 50 });
  await player.until(({ progress }) => progress.includes("1 star"));
  await player.page.close();
  return JSON.parse(text);
}

test("a first visit leads to a drawn, locked and exported pack that is won, and a reload loses nothing", () =>
  withEditor({}, async (editor) => {
    for (const text of [FIRST, /^Drag across the level/, /kept in this browser only/]) await editor.find(text);
    await draw(editor, WALL);
    await editor.find(WALLED);
    await editor.press("Play it");
    await editor.find(/^Undo \(U\)/);
    await editor.page.keyboard.press("F5");
    await editor.press("Copy link");
    assert.ok((await clipboard(editor)).startsWith(`${editor.address}#level=1.`));
    await editor.press("Done", "Lock par");
    await editor.find("Par is 8");

    await editor.page.keyboard.press("Control+e");
    await editor.press("Save them");
    const zip = filesOf(await download(editor, "Download"));
    assert.ok(Object.keys(zip).some((name) => name.startsWith("preview-")), "it has a picture");
    assert.ok(!Object.keys(zip).some((name) => name.includes("editor")) && !zip["index.html"].includes('rel="editor"'));
    await editor.press("OK");
    await editor.page.keyboard.press("Control+e");
    const page = await download(editor, "One HTML file", "Download");
    await editor.press("OK", "File");
    const gif = await download(editor, /^Save the moves as a GIF/, "Download");
    assert.equal(readFileSync(gif).subarray(0, 6).toString(), "GIF89a");
    await editor.press("OK");

    await winFirstLevel(editor, page);

    await draw(editor, [0, 0]);
    await editor.page.reload();
    await editor.page.waitForSelector("#cover", { state: "hidden" });
    for (const text of ["First bite •", "Project: My game", "Par is 8", WALLED]) await editor.find(text);
    await editor.page.keyboard.press("Control+z");
    await editor.find("First bite");
  }));

test("a door and its plate are made in the form, and a generated level with them is exported and won", () =>
  withEditor({}, async (editor) => {
    await editor.press("New tile…", "Stops a step", "Stops a push", "Stops a fall", "Stops a jump");
    await editor.press("Choose: Gives way while", "a new plate…", "Apply");
    for (const row of [0, 1, 2, 3, 4]) await draw(editor, [8, row]);
    await editor.press("Plate");
    await draw(editor, [7, 4]);
    await editor.find(FIRST);
    await editor.press("Lock par", "a mechanic", "Visit the Door");
    for (const text of ["Par is 6", "1. Must visit the Door", /^The fewest possible/]) await editor.find(text);

    await editor.page.keyboard.press("F8");
    await editor.press("Generate", "Take: variation 1", "Close");
    await editor.page.keyboard.press("Control+e");
    await editor.press("Save them");
    const page = await download(editor, "One HTML file", "Download");
    const { tiles, grid, design } = await winFirstLevel(editor, page, /Door: It stops everything/);
    assert.deepEqual(tiles.D.airWhile, { tile: "_", is: "body" });
    assert.ok(design.par >= 15 && ["D", "_"].every((symbol) => grid.join("").includes(symbol)), grid.join("\n"));
  }));

test("unsaved work is its own tab's while that lives, and comes back after it crashes", () =>
  withEditor({}, async (first) => {
    await draw(first, WALL);
    await first.page.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes("unsaved")));
    const second = await first.anotherTab();
    await second.open("editor/");
    await second.find(FIRST);
    await draw(second, [0, 0]);
    await second.page.keyboard.press("Control+s");
    await first.page.bringToFront();
    await first.press("Keep mine");
    await first.page.waitForTimeout(600);

    await second.page.close();
    await Promise.all([first.page.waitForEvent("crash"), void first.devtools.send("Page.crash").catch(() => {})]);
    const third = await first.anotherTab();
    await third.open("editor/");
    await third.find(WALLED);
    await third.press("Keep mine");
    await third.page.keyboard.press("Control+s");
    await third.find("Overwrite it");
  }));

test("a project comes in and goes out byte for byte, and single files are dropped", () =>
  withEditor({}, async (editor) => {
    const files = {
      "orchard/pack.json": Buffer.from(`\ufeff{ "kind": "pack", "id": "o", "title": "Orchard", // mine\r\n "chapters": [{ "levels": ["a/b.json"] }] }`),
      "orchard/a/b.json": Buffer.from(`\ufeff${JSON.stringify({ ...STROLL, name: "Höhle" })}`, "utf16le"),
      "orchard/art.png": Buffer.from(Array.from({ length: 512 }, (_, index) => index % 256)),
    };
    await editor.press("Projects");
    const [chooser] = await Promise.all([editor.page.waitForEvent("filechooser"), editor.press("Open a zip…")]);
    await chooser.setFiles({ name: "Sent.zip", mimeType: "application/zip", buffer: zipOf("a.zip", files) });
    await editor.find(/^1\. Höhle/);
    await editor.open("editor/");
    await editor.find("Project: orchard");
    assert.deepEqual(filesOf(await download(editor, "Download the project")), files);

    await drop(editor, "evil.zip", zipOf("b.zip", { "../escape.json": "{}" }));
    await editor.find(/leads out of the project/);
    await editor.press("OK");
    await drop(editor, "ledge.txt", "Level: Hop\n>R E\nwwww\n");
    await editor.find(/^Solvable in/);
    await drop(editor, "bad.playtest", "{");
    await editor.find(/^Cannot read bad.playtest/);
  }));

test("a new project starts from the second game, and Help opens a manual that can be searched", () =>
  withEditor({}, async (editor) => {
    await editor.find(FIRST);
    await editor.page.keyboard.press("Alt+p");
    await editor.press("Bath Night", "Make it");
    await editor.find("1. Hang On: Par 8, locked");
    const [manual] = await Promise.all([editor.page.context().waitForEvent("page"), editor.page.keyboard.press("Control+F1")]);
    await manual.waitForURL(`${editor.address}manual/projects.html`);
    assert.ok(Object.keys(await stored(editor)).some((path) => path.endsWith("locales/fr.ftl")));
    await manual.goto(`${editor.address}manual/?search=crumbling`);
    await manual.waitForSelector("#mdbook-searchresults a[href*='tiles.html']");
  }));
