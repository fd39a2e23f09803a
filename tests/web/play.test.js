// What a phone does to a game that is under way: a reload, midnight, a long touch, and taps that go on.

import assert from "node:assert/strict";
import { test } from "node:test";

import { UPRIGHT, link, withPhone } from "./phone.js";

const ROAD = { grid: [".".repeat(30), ".".repeat(29) + "E", "#".repeat(30)], snake: [[1, 1], [0, 1]] };

test("a half-played level is as it was after a reload, and a long touch on Undo rewinds it all", () =>
  withPhone({ viewport: UPRIGHT }, async (phone) => {
    await phone.open(link(ROAD));
    for (let move = 0; move < 26; move++) await phone.page.keyboard.press("ArrowRight");
    await phone.until(({ puzzle }) => puzzle.moves.length === 26);
    await phone.page.keyboard.press("u");
    await phone.until(({ puzzle }) => puzzle.moves.length === 25);

    await phone.open(link(ROAD));
    assert.equal((await phone.report()).puzzle.moves.length, 25);
    await phone.press(/^Redo/);
    await phone.until(({ puzzle }) => puzzle.moves.length === 26);
    await phone.touch("touchStart", await phone.middleOf(/^Undo/));
    await phone.until(({ puzzle }) => puzzle.moves === "");
  }));

test("a daily puzzle that is left open overnight gives way to the new day's", () => {
  const before = () => {
    window.today = "2026-12-28T23:00";
    window.Date = class extends Date {
      constructor(...parts) {
        super(...(parts.length > 0 ? parts : [today]));
      }
    };
  };
  return withPhone({ viewport: UPRIGHT, before }, async (phone) => {
    await phone.open();
    await phone.press("Daily puzzle");
    await phone.find("Monday's puzzle");
    await phone.page.evaluate(() => (today = "2026-12-29T07:00"));
    await phone.find("Tuesday's puzzle");

    // One that is under way can be finished, and no longer claims to be today's.
    for (const key of ["ArrowUp", "ArrowLeft", "ArrowRight"]) await phone.page.keyboard.press(key);
    await phone.find(/^[1-3] moves?/);
    await phone.page.evaluate(() => (today = "2026-12-30T07:00"));
    await phone.find("Tuesday's puzzle, not today's");
    await phone.press(/^Restart/);
    await phone.find(/^0 moves/);
    await phone.find("Tuesday's puzzle, not today's");
  });
});

test("a player who keeps tapping through a death presses nothing until they stop", () =>
  withPhone({}, async (phone) => {
    const trap = { bots: { count: 0 }, world: { width: 40, height: 40, edge: "lethal" }, snake: { safeSeconds: 0 } };
    await phone.open(link({ kind: "arena", ...trap, food: { count: 20 }, spawnZones: [{ radius: 2 }] }));
    await phone.press("Play");
    await phone.find("Game Over");
    const restart = await phone.middleOf("Restart");
    const tap = () => Promise.all([phone.touch("touchStart", restart), phone.touch("touchEnd")]);

    await phone.press("Restart");
    await phone.until((report) => report.snake);
    do await tap();
    while ((await phone.report()).snake);
    for (const end = Date.now() + 3000; Date.now() < end; await phone.frames(1)) {
      await tap();
      assert.equal((await phone.report()).snake, null);
    }
    await phone.find("Game Over");
    await phone.page.waitForTimeout(1000);
    await phone.frames(5);
    await phone.press("Restart");
    await phone.until((report) => report.snake);
  }));

test("a page says so when it may not copy, and offers no full screen where there is none", () => {
  const before = () => {
    if (navigator.clipboard) navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
    for (const name of ["fullscreenEnabled", "webkitFullscreenEnabled"]) Object.defineProperty(document, name, { value: false });
  };
  return withPhone({ viewport: UPRIGHT, before }, async (phone) => {
    await phone.open(link(ROAD));
    await phone.press(/^Menu/, "Share");
    await phone.until(({ notice }) => notice?.startsWith("Nothing was copied"));
    await phone.press(/^Menu/, "Settings");
    await phone.find("Change keys and buttons");
    // Reduced motion and vibration have such a button too.
    assert.equal((await phone.widgets()).filter((it) => it.name === "On").length, 2);
  });
});
