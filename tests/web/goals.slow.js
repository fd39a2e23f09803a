// Wins each built-in goal in the page, by steering with a gamepad as its locked run does.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { ROOT, TARGET, link, withPhone } from "./phone.js";

const PICTURES = join(TARGET, "goals");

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
    const { ticks, hasEnded } = gullet.report().goal;
    const code = hasEnded ? 64 : symbols.indexOf(inputs[Math.ceil(ticks / 4)] ?? ".");
    const [angle, boosts] = [((code % 32) * Math.PI) / 16, code < 64 ? code >= 32 : code === 65];
    pad.axes = code < 64 ? [Math.cos(angle), -Math.sin(angle), 0, 0] : [0, 0, 0, 0];
    pad.buttons[0] = { pressed: boosts, value: Number(boosts) };
  };
}

mkdirSync(PICTURES, { recursive: true });
for (const kind of ["arena", "reef"]) {
  for (const name of readdirSync(join(ROOT, "levels", kind))) {
    const level = JSON.parse(readFileSync(join(ROOT, "levels", kind, name), "utf8"));
    if (!level.goal) continue;
    test(`${level.name} is won with gold`, () =>
      withPhone({ viewport: { width: 480, height: 300 }, hasTouch: false, before: steadyMachine }, async (page) => {
        await page.open(link(level));
        await page.find("Start");
        await page.page.keyboard.press("Enter");
        await page.page.evaluate(follow, level.design.solution);
        await page.until(({ goal }) => goal.ticks > 400 || goal.hasEnded);
        await page.page.screenshot({ path: join(PICTURES, name.replace("json", "png")) });
        for (let goal = {}; !goal.hasEnded; ) {
          const later = (goal.ticks ?? 0) + 300;
          ({ goal } = await page.until((report) => report.goal.ticks > later || report.goal.hasEnded));
        }
        const { run, medal } = (await page.report()).goal;
        assert.deepEqual([run, medal], [level.design.solution, "gold"]);
        await page.find("Gold medal!");
      }));
  }
}
