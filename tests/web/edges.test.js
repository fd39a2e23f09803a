// Where the page meets a second tab, its own history, a lost network and a broken host.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { ROOT, START, STROLL, UPRIGHT, link, withPhone } from "./phone.js";

/** Where buttons are on an upright screen. */
const FULL_GAME = [324, 92];
const SETTINGS = [90, 596];
const FULL_SCREEN_ON = [290, 450];

const solved = (count) => (report) => report.progress.includes(` ${count} of `);

test("two tabs keep each other's wins and coins, and see them without a reload", () =>
  withPhone({ viewport: UPRIGHT }, async (first) => {
    const second = await first.anotherTab();
    await first.open();
    await second.open(link(STROLL));
    await first.tap(...START);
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
    await phone.tap(...FULL_GAME);
    await phone.until(isHome);
    await phone.page.reload();
    await phone.page.waitForSelector("#cover", { state: "hidden" });
    await phone.until(isHome);
  }));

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
    await phone.tap(...SETTINGS);
    await phone.tap(...FULL_SCREEN_ON);
    await phone.until(({ isFullScreen }) => isFullScreen);
    await phone.page.evaluate(() => document.exitFullscreen());
    await phone.until(({ isFullScreen }) => !isFullScreen);
    await phone.tap(...FULL_SCREEN_ON);
    await phone.until(({ isFullScreen }) => isFullScreen);
    await phone.open();
    assert.equal((await phone.report()).isFullScreen, false);
  }));
