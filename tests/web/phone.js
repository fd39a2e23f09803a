// A phone-shaped Chromium, on a site that is served from a sub-path on loopback.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { deflateSync } from "node:zlib";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
export const UPRIGHT = { width: 360, height: 640 };
export const SIDEWAYS = { width: 640, height: 360 };
export const STROLL = { name: "<img src=x onerror=alert(1)>", grid: [".....", "..F.E", "#####"], snake: [[1, 1], [0, 1]] };
export const LAPTOP = { width: 1280, height: 760 };

const { chromium } = createRequire(join(ROOT, "web/"))("playwright-core");
const SWIPES = { U: [0, -70], D: [0, 70], L: [-70, 0], R: [70, 0] };
export const SUB_PATH = "/some/where/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
/** Software rendering on a busy machine can take seconds over a frame. */
const PATIENCE = 120_000;

export function link(level, name = "level.json") {
  return `#level=1.${deflateSync(`${name}\n${JSON.stringify(level)}`).toString("base64url")}`;
}

export async function serve(folder) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname;
    const name = path.slice(SUB_PATH.length) + (path.endsWith("/") ? "index.html" : "");
    const body = path.startsWith(SUB_PATH) && (await readFile(join(folder, name)).catch(() => null));
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(body || "");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return server;
}

/** Notes the calls that a real phone would act on. */
function spy() {
  window.calls = { vibrate: [], lock: [], sound: [], realFullScreen: Element.prototype.requestFullscreen };
  navigator.vibrate = (milliseconds) => calls.vibrate.push(milliseconds) > 0;
  screen.orientation.lock = async (to) => void calls.lock.push(to);
  Element.prototype.requestFullscreen = async () => {};
  window.AudioContext = class extends AudioContext {
    constructor(...options) {
      super(...options);
      calls.sound.push(this);
    }
  };
}

/** Runs `steps` with a phone, or with a laptop if it has no touch. It fails if anything was logged as an error. */
export async function withPhone(options, steps) {
  const { viewport = SIDEWAYS, scale = 1, site = join(ROOT, "dist/web"), hasTouch = true, flags = [], before } = options;
  const server = await serve(site);
  const browser = await chromium.launch({
    executablePath: execSync("command -v chromium").toString().trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", `--force-device-scale-factor=${scale}`, ...flags],
  });
  try {
    const context = await browser.newContext({ viewport, deviceScaleFactor: scale, hasTouch, isMobile: hasTouch });
    context.setDefaultTimeout(PATIENCE);
    for (const script of [spy, before].filter(Boolean)) await context.addInitScript(script);
    const errors = [];
    await steps(await Phone.inNewTab(context, `http://127.0.0.1:${server.address().port}${SUB_PATH}`, errors, hasTouch), server);
    assert.deepEqual(errors, []);
  } finally {
    await browser.close();
    server.close();
  }
}

export class Phone {
  constructor(page, devtools, address, errors, hasTouch) {
    Object.assign(this, { page, devtools, address, errors, hasTouch });
  }

  static async inNewTab(context, address, errors, hasTouch) {
    const page = await context.newPage();
    // The browser asks for the tab's icon when it likes, which may be after a test has gone offline.
    const isLateIcon = (message) => message.location().url.endsWith("icon.svg") && message.text().includes("DISCONNECTED");
    page.on("console", (message) => message.type() === "error" && !isLateIcon(message) && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(error.message));
    return new Phone(page, await context.newCDPSession(page), address, errors, hasTouch);
  }

  /** Another tab of the same browser, and so with the same storage. */
  anotherTab() {
    return Phone.inNewTab(this.page.context(), this.address, this.errors, this.hasTouch);
  }

  /** The most bytes that the site may store, or with `undefined` the usual. */
  setQuota(quotaSize) {
    return this.devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(this.address).origin, quotaSize });
  }

  /** A headless browser never hides a tab by itself. */
  setHidden(isHidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, isHidden);
  }

  async swipeMoves(moves) {
    for (const move of moves) await this.swipe([180, 260], SWIPES[move]);
  }

  async open(fragment = "") {
    await this.page.goto("about:blank");
    await this.page.goto(this.address + fragment);
    await this.game.waitForSelector("#cover", { state: "hidden" });
    await this.frames(3);
  }

  /** The frame that has the game, which may be the page itself. */
  get game() {
    return this.page.frames().at(-1);
  }

  async frames(count) {
    for (let frame = 0; frame < count; frame++) await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  report() {
    return this.game.evaluate(() => gullet.report());
  }

  /** Waits until the report is as wanted, and returns it. */
  async until(isWanted) {
    for (const end = Date.now() + PATIENCE; ; await this.frames(1)) {
      const report = await this.report();
      if (isWanted(report)) return report;
      assert.ok(Date.now() < end && this.errors.length === 0, `${isWanted}: ${JSON.stringify(report)} ${this.errors}`);
    }
  }

  /** All that has a name on the canvas, each with its edges. */
  async widgets() {
    await this.game.evaluate(() => gullet.widgets());
    await this.frames(2);
    return JSON.parse(await this.game.evaluate(() => gullet.widgets())) ?? [];
  }

  /** Waits until an enabled widget with this name, or one that matches it, has come to rest. */
  async find(name) {
    const isIt = (it) => it.isEnabled && (name instanceof RegExp ? name.test(it.name) : it.name === name);
    for (let end = Date.now() + PATIENCE, last; ; ) {
      const widgets = await this.widgets();
      const found = widgets.find(isIt);
      if (found && `${found.edges}` === last) return found;
      last = `${found?.edges}`;
      assert.ok(Date.now() < end && this.errors.length === 0, `no ${name} in ${widgets.map((it) => it.name).join(" | ")} ${this.errors}`);
    }
  }

  async middleOf(name) {
    const [left, top, right, bottom] = (await this.find(name)).edges;
    return [(left + right) / 2, (top + bottom) / 2];
  }

  async press(...names) {
    for (const name of names) await this.tap(...(await this.middleOf(name)));
  }

  /** `fingers` are all those that are down. */
  touch(type, ...fingers) {
    const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
    return this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** Its start and end are sent together, or a slow frame would make it a long press. */
  async tap(x, y) {
    if (this.hasTouch) await Promise.all([this.touch("touchStart", [x, y]), this.touch("touchEnd")]);
    else await this.page.mouse.click(x, y);
    await this.frames(4);
  }

  async swipe([x, y], [dx, dy]) {
    await this.touch("touchStart", [x, y]);
    await this.touch("touchMove", [x + dx, y + dy]);
    await this.touch("touchEnd");
    await this.frames(2);
  }
}
