// Where the page meets a second tab, its own history, a lost network and a broken host.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { ROOT, STROLL, TARGET, UPRIGHT, link, withPhone } from "./phone.js";

const solved = (count) => (report) => report.progress.includes(` ${count} of `);

test("two tabs keep each other's wins and coins, and see them without a reload", () =>
  withPhone({ viewport: UPRIGHT }, async (first) => {
    const second = await first.anotherTab();
    await first.open();
    await second.open(link(STROLL));
    await first.press("Start");
    await first.swipeMoves("RURRR");
    await first.until(solved(1));
    await second.swipeMoves("RRR");
    await second.until(({ puzzle }) => puzzle.status === "won");
    await second.page.keyboard.press("m");
    await second.until((report) => !report.isVisiting && solved(1)(report));

    const stored = () => first.page.evaluate(() => JSON.parse(localStorage["gullet/save.json"]));
    for (const isHidden of [true, false]) await first.setHidden(isHidden);
    assert.deepEqual(Object.values((await stored()).puzzles).map((pack) => Object.keys(pack).length), [1, 1]);
    await first.page.evaluate((save) => {
      save.arena.coins += 70;
      localStorage["gullet/save.json"] = JSON.stringify(save);
    }, await stored());
    for (const tab of [first, second]) await tab.until(({ coins }) => coins === 70);
  }));

test("a link is a visit that its button, Back and a reload all lead on from", () =>
  withPhone({ viewport: UPRIGHT }, async (phone) => {
    const follow = (fragment) => phone.page.evaluate((fragment) => (location.hash = fragment), fragment);
    await phone.open();
    const { progress } = await phone.report();
    const isHome = (report) => !report.isVisiting && report.screen === "Title" && report.progress === progress;

    await follow(link(STROLL).slice(0, -9));
    await phone.until(({ notice }) => notice?.includes("damaged"));
    await follow(link(STROLL));
    assert.equal((await phone.until(({ isVisiting }) => isVisiting)).notice, null);
    await phone.page.goBack();
    await phone.until(isHome);

    await phone.page.goForward();
    await phone.until(({ isVisiting }) => isVisiting);
    await phone.frames(3);
    await phone.press(/^To the full game/);
    await phone.until(isHome);
    await phone.page.reload();
    await phone.page.waitForSelector("#cover", { state: "hidden" });
    await phone.until(isHome);
  }));

test("Back closes one screen at a time, and the page's own buttons take their entries with them", () =>
  withPhone({ viewport: UPRIGHT }, async (phone) => {
    const reach = async (wanted) => {
      await phone.until(({ depth }) => depth === wanted);
      await phone.page.waitForFunction((wanted) => (history.state?.depth ?? 0) === wanted, wanted);
      await phone.frames(6);
    };
    const openMenu = async () => {
      for (const [index, button] of ["Map", /^1\. /, "Menu"].entries()) {
        await phone.press(button);
        await reach(index + 1);
      }
    };
    await phone.open();
    assert.equal((await phone.report()).device, "Touch");
    await openMenu();
    for (const depth of [2, 1, 0]) {
      await phone.page.goBack();
      await reach(depth);
    }
    await openMenu();
    await phone.press("Main menu");
    await reach(0);
    await phone.page.goBack();
    assert.equal(phone.page.url(), "about:blank");
  }));

test("the daily puzzle goes by the date, and its result reaches the clipboard", () => {
  const before = () => {
    const shift = Date.parse("2026-12-22T12:00") - Date.now();
    window.Date = class extends Date {
      constructor(...time) {
        super(...(time.length > 0 ? time : [Date.now() + shift]));
      }
    };
  };
  return withPhone({ viewport: UPRIGHT, before }, async (phone) => {
    const tuesday = readFileSync(join(ROOT, "daily/puzzles.txt"), "utf8").split("\n")[1];
    const solver = join(TARGET, "release/gullet-solver");
    const { solution } = JSON.parse(execFileSync(solver, ["solve", tuesday, "--format", "json"]));
    await phone.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await phone.open();
    await phone.press("Daily puzzle");
    await phone.swipeMoves(solution);
    await phone.page.waitForFunction(() => localStorage["gullet/save.json"]?.includes("2026-12-22"));
    await phone.press(/^(Share|Copy)/);
    const copied = await phone.page.evaluate(() => navigator.clipboard.readText());
    assert.equal(copied, `404 Snake daily, 2026-12-22\n⭐ Solved in par\n🔥 1 day in a row\n${phone.address}`);
  });
});

test("a hint comes with no network", () =>
  withPhone({ viewport: UPRIGHT }, async (phone) => {
    await phone.open(link(STROLL));
    await phone.page.context().setOffline(true);
    await phone.page.keyboard.press("h");
    await phone.until(({ puzzle }) => puzzle.hint?.includes("Right"));
  }));

test("a hint that fails gives its cause", () => {
  const forbid = () => (window.Worker = function () { throw new Error("no workers here"); });
  return withPhone({ viewport: UPRIGHT, before: forbid }, async (phone) => {
    await phone.open(link(STROLL));
    await phone.page.keyboard.press("h");
    await phone.until(({ puzzle }) => puzzle.noHint?.Fault.includes("no workers here"));
  });
});

test("a page that cannot load says why", () =>
  withPhone({}, async ({ page, address, errors }) => {
    await page.goto(pathToFileURL(join(ROOT, "dist/web/index.html")).href);
    await page.getByText("cannot run from a file").waitFor();
    for (const name of ["main.js", "gullet.js", "worker.js", "gullet_bg.wasm"]) {
      await page.route(`**/${name}`, (route) => route.fulfill({ status: 404 }));
      await page.goto(address);
      await page.getByText("could not start").waitFor();
      await page.unrouteAll();
    }
    // The browser logs each of these failures itself.
    errors.length = 0;
  }));

test("full screen is shown as the browser has it", () =>
  withPhone({ viewport: UPRIGHT, before: () => (Element.prototype.requestFullscreen = calls.realFullScreen) }, async (phone) => {
    await phone.open();
    await phone.press("Settings");
    // Its switch is the second from the top, after that of reduced motion.
    const [left, top] = (await phone.widgets()).filter((it) => it.name === "On").map((it) => it.edges).sort((a, b) => a[1] - b[1])[1];
    const turnOn = () => phone.tap(left + 9, top + 9);
    await turnOn();
    await phone.until(({ isFullScreen }) => isFullScreen);
    await phone.page.evaluate(() => document.exitFullscreen());
    await phone.until(({ isFullScreen }) => !isFullScreen);
    await turnOn();
    await phone.until(({ isFullScreen }) => isFullScreen);
    await phone.open();
    assert.equal((await phone.report()).isFullScreen, false);
  }));
