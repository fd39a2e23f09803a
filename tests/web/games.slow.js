// Exports both games, and wins every level of each in the page: puzzles by keyboard, and goals by steering with a
// gamepad as their locked runs do.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";

import { scratch } from "./files.js";
import { ROOT, TARGET, withPhone } from "./phone.js";

const KEYS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };
const read = (...path) => JSON.parse(readFileSync(join(ROOT, ...path), "utf8"));
const run = (program, ...words) => execFileSync(join(TARGET, "quick", program), words, { cwd: ROOT, encoding: "utf8" });

/** A gamepad, and a clock that goes three ticks in each frame however long the frame takes. */
function steadyMachine() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
  window.pad = { id: "Pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons, timestamp: 0 };
  navigator.getGamepads = () => [pad];
  let [now, frame] = [0, 0];
  const request = requestAnimationFrame;
  performance.now = () => now;
  window.requestAnimationFrame = (draw) =>
    request((time) => {
      if (time !== frame) {
        [now, frame] = [now + 50, time];
        window.beforeFrame?.();
      }
      draw(now);
    });
}

/** Before each frame, holds the stick and the boost as the next input of the run has them. */
function follow(run) {
  const symbols = "ABCDEFGHIJKLMNOPQRSTUVWXYZ012345abcdefghijklmnopqrstuvwxyz6789-_.~";
  const inputs = run.split(":")[1];
  window.beforeFrame = () => {
    const { ticks, hasEnded } = gullet.report().goal ?? { ticks: 0, hasEnded: true };
    const code = hasEnded ? 64 : symbols.indexOf(inputs[Math.ceil(ticks / 4)] ?? ".");
    const [angle, boosts] = [((code % 32) * Math.PI) / 16, code < 64 ? code >= 32 : code === 65];
    pad.axes = code < 64 ? [Math.cos(angle), -Math.sin(angle), 0, 0] : [0, 0, 0, 0];
    pad.buttons[0] = { pressed: boosts, value: Number(boosts) };
  };
}

async function winGoal(game, level) {
  await game.find("Start");
  await game.page.keyboard.press("Enter");
  await game.page.evaluate(follow, level.design.solution);
  for (let goal = {}; !goal.hasEnded; ) {
    const later = (goal.ticks ?? 0) + 300;
    ({ goal } = await game.until((report) => report.goal.ticks > later || report.goal.hasEnded));
  }
  // The run may differ a little from the locked one: gilrs' dead zone bends a stick that jumps on both axes at once.
  assert.equal((await game.report()).goal.medal, "gold", level.name);
  await game.find("Gold medal!");
  await game.page.evaluate(() => (window.beforeFrame = undefined));
}

async function winPuzzle(game, level) {
  const { solution } = JSON.parse(run("gullet-solver", "solve", level.path, "--format", "json"));
  const activeSnake = async () => (await game.report()).puzzle.snake;
  for (const [, snake, moves] of solution.matchAll(/(\d?)([UDLR]+)/g)) {
    while (snake && (await activeSnake()) !== Number(snake)) await game.page.keyboard.press("Tab"), await game.frames(2);
    for (const move of moves) await game.page.keyboard.press(KEYS[move]);
    await game.frames(2);
  }
  await game.until(({ puzzle }) => puzzle.status === "won");
}

for (const folder of ["examples/bath-night", "levels"]) {
  const pack = read(folder, "pack.json");
  const listed = pack.chapters.flatMap((chapter) => chapter.levels).map((path) => ({ ...read(folder, path), path: join(folder, path) }));
  const levels = listed.filter((level) => level.grid || level.goal);

  test(`${pack.title} is won from its export, with a star in every level`, () => {
    const site = join(scratch, basename(folder));
    run("gullet-player", "export", folder, "--out", site);
    return withPhone({ site, viewport: { width: 400, height: 260 }, hasTouch: false, before: steadyMachine }, async (game) => {
      await game.open();
      // Enter leads on through the title, the story and the endings, until a level that is not yet won is on show.
      for (let left = levels, presses = 0; left.length > 0; ) {
        const [widgets, { puzzle, goal }] = [await game.widgets(), await game.report()];
        const isFresh = goal ? !goal.hasEnded : puzzle?.status === "playing";
        const level = isFresh && levels.find(({ name }) => widgets.some((it) => it.name.replace(/^\d+\W+/, "") === name));
        if (left.includes(level)) {
          await (level.goal ? winGoal : winPuzzle)(game, level);
          [left, presses] = [left.filter((it) => it !== level), 0];
        } else {
          assert.ok(presses++ < 100, `${left[0].name} is not in ${widgets.map((it) => it.name).join(" | ")}`);
          // Only the title leads on to the star levels.
          if (level) await game.open();
          await game.page.keyboard.press("Enter");
          await game.frames(16);
        }
      }
      await game.open();
      assert.match((await game.report()).progress, new RegExp(`${levels.length} stars.*${levels.length} of ${levels.length} solved`));
    });
  });
}
