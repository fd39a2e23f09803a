// Times the web editor's solver and its verdicts against the native solver on one thread. See scripts/bench-web.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

import { LAPTOP, ROOT, TARGET, withPhone } from "./phone.js";

const FOLDER = join(ROOT, "solver/benches/levels");
const RUNS = 5;

/** The best of some runs of something that returns its milliseconds. */
async function best(time) {
  const times = [];
  for (let run = 0; run < RUNS; run++) times.push(await time());
  return Math.min(...times);
}

function native(command, path) {
  const start = performance.now();
  try {
    execFileSync(join(TARGET, "release/gullet-solver"), [command, path], { env: { RAYON_NUM_THREADS: "1" }, stdio: "ignore" });
  } catch (error) {
    assert.equal(error.status, 1, "only an unsolvable level may fail");
  }
  return performance.now() - start;
}

/** Notes how long it is from each request for a verdict until the page has the reply that ends its search. */
function timeVerdicts() {
  window.verdicts = [];
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (request) {
    const start = performance.now();
    const listen = ({ data }) => {
      if (!data.includes?.('"has_ended":true')) return;
      verdicts.push(performance.now() - start);
      this.removeEventListener("message", listen);
    };
    if (request.includes?.("SolvePuzzle")) this.addEventListener("message", listen);
    post.call(this, request);
  };
}

/** Opens the editor with nothing stored, so that it has no earlier tab to search beside the one that is timed. */
async function firstVisit(editor) {
  await editor.page.goto("about:blank");
  await editor.devtools.send("Storage.clearDataForOrigin", { origin: new URL(editor.address).origin, storageTypes: "all" });
  await editor.open("editor/");
  await editor.find(/^Solvable in/);
}

/** In a fresh page, so that no earlier search answers for it. */
async function verdict(editor, text) {
  await firstVisit(editor);
  await editor.page.waitForTimeout(1000);
  return editor.page.evaluate(async (text) => {
    const [dataTransfer, known] = [new DataTransfer(), verdicts.length];
    dataTransfer.items.add(new File([text], "level.json"));
    game.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    while (verdicts.length === known) await new Promise((wake) => setTimeout(wake, 20));
    return verdicts[known];
  }, text);
}

// With no preview, software rendering takes little of the cores.
function before() {
  const preferences = JSON.stringify({ preview: false });
  if (location.host) localStorage["gullet/editor.json"] = preferences;
}

await withPhone({ viewport: LAPTOP, hasTouch: false, before }, async (editor) => {
  await editor.page.context().addInitScript(timeVerdicts);
  const rows = {};
  for (const path of [join(ROOT, "examples/bath-night/hang-on.json"), ...readdirSync(FOLDER).map((name) => join(FOLDER, name))]) {
    const text = readFileSync(path, "utf8");
    const inEditor = await best(() => verdict(editor, text));
    await firstVisit(editor);
    await editor.page.waitForTimeout(2000);
    const timeSolve = (text, start = performance.now()) => (gullet.solve(text), performance.now() - start);
    const solve = await best(() => editor.page.evaluate(timeSolve, text));
    const [nativeSolve, nativeCheck] = [await best(() => native("solve", path)), await best(() => native("check", path))];
    const whole = Math.round;
    rows[path.split("/").at(-1)] = {
      "solve, native (ms)": whole(nativeSolve),
      "solve, web (ms)": whole(solve),
      "its speed": +(nativeSolve / solve).toFixed(2),
      "check, native (ms)": whole(nativeCheck),
      "verdict, web (ms)": whole(inEditor),
      "that speed": +(nativeCheck / inEditor).toFixed(2),
    };
  }
  console.table(rows);
});
