// The web build, played by touch in headless Chromium. `scripts/test-web` builds it and runs these.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";

import { ROOT, STROLL, TARGET, UPRIGHT, link, withPhone } from "./phone.js";

const scratch = mkdtempSync(join(tmpdir(), "gullet-"));
after(() => rmSync(scratch, { recursive: true }));

const WASM = join(TARGET, "wasm/wasm32-unknown-unknown/web");

function run(program, ...words) {
  return execFileSync(join(TARGET, program), words, { cwd: ROOT, encoding: "utf8" });
}

test("gzipped, the player is under 3 MB and carries no editor, and the editor is under 5 MB", () => {
  const size = (path) =>
    statSync(path).isDirectory()
      ? readdirSync(path).reduce((sum, name) => sum + size(join(path, name)), 0)
      : gzipSync(readFileSync(path)).length;
  const [site, editor, manual, example] = ["", "editor", "manual", "bath-night"].map((folder) => size(join(ROOT, "dist/web", folder)));
  // A first visit fetches one language, in two files.
  const app = join(ROOT, "dist/web", readdirSync(join(ROOT, "dist/web")).find((name) => name.startsWith("app-")));
  const languages = ["de", "es", "fr", "ja", "pt-BR"].map((code) => size(join(app, `${code}.ftl`)) + size(join(app, `built-in-${code}.ftl`)));
  const player = site - editor - manual - example - languages.reduce((sum, it) => sum + it) + Math.max(...languages);
  assert.ok(player < 3_000_000 && editor < 5_000_000, `${player} ${editor}`);
  const hasEditor = (program) => readFileSync(join(WASM, program)).includes("Lock these moves");
  assert.deepEqual(["gullet-player.wasm", "gullet-editor.wasm"].map(hasEditor), [false, true]);
});

test("the game and its page speak the browser's language, and fetch no other", () =>
  withPhone({ before: () => Object.defineProperty(navigator, "languages", { value: ["sv", "de-AT", "en"] }) }, async (phone) => {
    const fetched = [];
    phone.page.on("request", (request) => request.url().endsWith(".ftl") && fetched.push(request.url().split("/").at(-1)));
    await phone.open();
    await phone.find("Optionen");
    assert.match(await phone.page.locator("#message").textContent(), /^(?!Loading).*100%$/);
    assert.deepEqual([await phone.page.locator("html").getAttribute("lang"), fetched.sort()], ["de", ["built-in-de.ftl", "de.ftl"]]);
  }));

test("a puzzle is won by swipes, with sound from the first tap, and is still won after a reload", () =>
  withPhone({ viewport: UPRIGHT }, async (phone) => {
    await phone.open();
    const fresh = (await phone.report()).progress;
    assert.equal(await phone.page.evaluate(() => calls.sound.length), 0);
    await phone.press("Start");
    await phone.page.waitForFunction(() => calls.sound[0]?.state === "running");
    await phone.swipeMoves("RURRR");
    const won = await phone.until((report) => report.puzzle.status === "won");
    assert.deepEqual(await phone.page.evaluate(() => [scrollX, scrollY, visualViewport.scale]), [0, 0, 1]);

    await phone.open();
    assert.notEqual(won.progress, fresh);
    assert.equal((await phone.report()).progress, won.progress);
  }));

test("two fingers steer and boost at once, and a hidden tab stays paused until a tap", () =>
  withPhone({}, async (phone) => {
    // A wall would turn the snake, so it is slow and starts in the middle.
    const clear = { bots: { count: 0 }, snake: { speed: 3 }, spawnZones: [{}] };
    await phone.open(link({ kind: "arena", ...clear, boost: { cost: 0 }, food: { count: 3000 } }));
    await phone.press("Play");
    await phone.until((report) => report.snake);
    const BOOST = [500, 250];
    await phone.touch("touchStart", [140, 200]);
    await phone.touch("touchStart", [140, 200], BOOST);
    for (const [knob, y] of [[120, 1], [300, -1]]) {
      await phone.touch("touchMove", [140, knob], BOOST);
      await phone.until(({ snake }) => snake.boosting && snake.way[1] * y > 0.95);
    }
    await phone.touch("touchEnd");
    await phone.until(({ snake }) => !snake.boosting);

    for (const isHidden of [true, false]) await phone.setHidden(isHidden);
    const { ticks } = (await phone.report()).snake;
    await phone.frames(20);
    assert.equal((await phone.report()).snake.ticks, ticks);
    await phone.page.waitForFunction(() => calls.sound[0].state === "suspended");
    await phone.tap(320, 120);
    await phone.until(({ snake }) => snake.ticks > ticks);
    await phone.page.waitForFunction(() => calls.sound[0].state === "running");
    assert.equal(await phone.page.evaluate(() => calls.sound.length), 1, "a second mixer would leak the first");
  }));

test("a meal in the reef vibrates for 50 ms, on a screen that is held sideways", () =>
  withPhone({}, async (phone) => {
    // Each run has its own seed, and a reef always sends a predator. So that a meal comes first, the
    // predator and the player are slow, and crowds of fast prey come that are too fierce to flee.
    const species = [{ name: "fry", size: 7, speed: 2, colour: "red" }, { name: "slug", size: 11, speed: 0.3 }];
    const waves = [{ atSeconds: 0, everySeconds: 1, count: 60 }];
    await phone.open(link({ kind: "reef", species, waves, fish: { count: 0 }, players: { speed: 3 } }));
    await phone.press("Play");
    await phone.until((report) => report.reef);
    await phone.touch("touchStart", [140, 200]);
    await phone.touch("touchMove", [220, 200]);
    await phone.until(({ reef }) => reef.size > 10);
    const calls = await phone.page.evaluate(() => ({ vibrate: calls.vibrate, lock: calls.lock }));
    assert.ok(calls.vibrate.includes(50), `${calls.vibrate}`);
    assert.deepEqual(calls.lock, ["landscape"]);
  }));

test("a shared link is played with hints, and a damaged or oversized one is refused", () =>
  withPhone({ viewport: UPRIGHT }, async (phone) => {
    await phone.open(link(STROLL));
    await phone.page.keyboard.press("h");
    await phone.until(({ puzzle }) => puzzle.hint?.includes("Right"));
    await phone.swipeMoves("RRR");
    await phone.until(({ puzzle }) => puzzle.status === "won");
    assert.equal(await phone.page.locator("img").count(), 1, "a level's name is never markup");

    await phone.open(link(STROLL).slice(0, -9));
    const { screen, notice } = await phone.report();
    assert.deepEqual([screen, notice.includes("the link is damaged")], ["Title", true]);
    await phone.page.evaluate((fragment) => (location.hash = fragment), link({ name: "x".repeat(2 << 20) }));
    await phone.until((report) => report.notice.includes("too large"));
  }));

test("frames go on while a hint is sought in a level too large to solve", () =>
  withPhone({ viewport: UPRIGHT }, async (phone) => {
    await phone.open(link(JSON.parse(readFileSync(join(ROOT, "editor/benches/vast.json"), "utf8"))));
    await phone.page.keyboard.press("h");
    await phone.frames(3);
    assert.equal((await phone.report()).puzzle.hint, null);
    await phone.swipeMoves("U");
    await phone.until(({ puzzle }) => puzzle.moves === "U");
  }));

test("a dropped file is played", () =>
  withPhone({}, async (phone) => {
    await phone.open();
    await phone.page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(['{ "kind": "reef" }'], "mine.json"));
      game.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    });
    await phone.until((report) => report.screen === "Reef");
  }));

test("a minute of the arena and of the reef gives the native build's checksums", () =>
  withPhone({}, async (phone) => {
    await phone.open();
    for (const kind of ["arena", "reef"]) {
      const config = JSON.parse(readFileSync(join(ROOT, `levels/${kind}/default.json`), "utf8"));
      const text = JSON.stringify({ ...config, balance: { runs: 8, seconds: 60 } });
      writeFileSync(join(scratch, "config.json"), text);
      const report = run("release/gullet-solver", "balance", join(scratch, "config.json"), "--format", "json");
      const native = JSON.parse(report).seeds.map((seed) => seed.checksum);
      const web = await phone.page.evaluate((text) => [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => gullet.checksum(text, seed, 60)), text);
      assert.deepEqual(web, native, kind);
    }
  }));

test("a logged run gives the native build's checksum, at each built-in goal and in the endless games", () =>
  withPhone({}, async (phone) => {
    await phone.open();
    const steering = "AAcceeGGiiKK".repeat(30);
    const endless = { arena: `7:${steering},0r30,900r0`, reef: `7:${steering},0v20,0p01,300g` };
    for (const kind of ["arena", "reef"]) {
      for (const name of readdirSync(join(ROOT, "levels", kind))) {
        const path = join(ROOT, "levels", kind, name);
        const text = readFileSync(path, "utf8");
        const log = JSON.parse(text).design?.solution ?? endless[kind];
        const native = JSON.parse(run("release/gullet-solver", "replay", path, log, "--format", "json")).checksum;
        assert.equal(await phone.page.evaluate((both) => gullet.replay_checksum(...both), [text, log]), native, name);
      }
    }
  }));

test("storage that is refused or full is told of, and play goes on", async () => {
  const refused = () => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("", "SecurityError"); } });
  const full = () => (Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); });
  for (const [before, cause] of [[refused, "refuses"], [full, "is full"]]) {
    await withPhone({ viewport: UPRIGHT, before }, async (phone) => {
      await phone.open(link(STROLL));
      await phone.swipeMoves("RRR");
      await phone.until(({ puzzle, notice }) => puzzle.status === "won" && notice?.includes(cause));
    });
  }
});

test("a dense screen gets all its pixels, and slow frames lower the quality", () => {
  const slow = () => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => request(() => setTimeout(() => draw(performance.now()), 60));
  };
  return withPhone({ viewport: UPRIGHT, scale: 2, before: slow }, async (phone) => {
    await phone.open();
    assert.deepEqual(await phone.page.evaluate(() => [game.width, game.height]), [720, 1280]);
    await phone.until(({ quality }) => quality.resolution < 100);
  });
});

test("a browser with no WebGL2 is told so", () =>
  withPhone({ before: () => (HTMLCanvasElement.prototype.getContext = () => null) }, async ({ page, address }) => {
    await page.goto(address);
    await page.getByText("needs WebGL2").waitFor();
  }));

test("sound starts at a later tap if the first touch was a swipe, which Safari does not count", () => {
  const before = () => {
    let hasTapped = false;
    let hasMoved;
    addEventListener("touchstart", () => (hasMoved = false), true);
    addEventListener("touchmove", () => (hasMoved = true), true);
    addEventListener("touchend", () => (hasTapped ||= !hasMoved), true);
    window.AudioContext = class extends AudioContext {
      constructor(...options) {
        super(...options);
        this.suspend();
      }
      async resume() {
        if (hasTapped) await super.resume();
      }
    };
  };
  return withPhone({ viewport: UPRIGHT, before }, async (phone) => {
    await phone.open(link(STROLL));
    await phone.swipeMoves("R");
    await phone.page.waitForFunction(() => calls.sound[0]?.state === "suspended");
    await phone.press("Undo");
    await phone.page.waitForFunction(() => calls.sound[0].state === "running");
  });
});

test("a designer's folder is published in place of the built-in levels, and plays offline as it was last uploaded", () => {
  const [levels, site] = [join(scratch, "levels"), join(scratch, "site")];
  mkdirSync(levels);
  writeFileSync(join(levels, "stroll.json"), JSON.stringify(STROLL));
  run("quick/gullet-site", join(WASM, "gullet-player.wasm"), "web/page", site, levels);
  return withPhone({ viewport: UPRIGHT, site }, async (phone, server) => {
    await phone.open();
    const { installabilityErrors } = await phone.devtools.send("Page.getInstallabilityErrors");
    assert.deepEqual(installabilityErrors.filter((it) => it.errorId !== "in-incognito"), []);
    await phone.page.evaluate(() => navigator.serviceWorker.ready);
    writeFileSync(join(levels, "z.json"), JSON.stringify(STROLL));
    run("quick/gullet-player", "export", levels, "--out", site, "--runtime", site);
    await phone.open();
    const isUpToDate = async () => (await navigator.serviceWorker.ready).active.scriptURL === `${document.querySelector("link[rel=serviceworker]").href}&language=en`;
    for (let tries = 0; !(await phone.page.evaluate(isUpToDate)); await phone.frames(5)) assert.ok(tries++ < 500);
    server.close();
    server.closeAllConnections();
    await phone.open();
    assert.deepEqual((await phone.report()).games, [true, false, false]);
    assert.match((await phone.report()).progress, /0 of 2 solved/);
    await phone.press("Start");
    await phone.swipeMoves("RRR");
    await phone.until(({ puzzle }) => puzzle.status === "won");
  });
});

test("a page that came from a server joins it, and is told when it stops", async () => {
  const server = spawn(join(TARGET, "quick/gullet-server"), ["--listen", "127.0.0.1:0"], { cwd: ROOT });
  try {
    await withPhone({}, async (phone) => {
      for await (const line of createInterface(server.stdout)) {
        if ((phone.address = line.match(/http:\S+/)?.[0])) break;
      }
      await phone.open();
      await phone.press("Join");
      await phone.until(({ snake, names }) => snake?.ticks > 30 && names.includes("Snake"));
      server.kill();
      await phone.until(({ lost }) => lost === "The server is stopping.");
    });
  } finally {
    server.kill();
  }
});

test("the site has the second game beside the first", () =>
  withPhone({ viewport: UPRIGHT }, async (phone) => {
    await phone.open("bath-night/");
    assert.equal(await phone.page.title(), "Bath Night");
    assert.match((await phone.report()).progress, /0 of 32 solved/);
  }));
