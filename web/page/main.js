// Loads the player, and tells it what happens to the page.

import { resumeSound, suspendSound } from "./sound.js";
import init, { Gullet, checksum } from "./gullet.js";
import { keepWorkerScripts, onBack } from "./host.js";

/** One byte over the limit of a level is enough for the player to refuse a file. */
const MOST_BYTES = (1 << 20) + 1;

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));
const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
const message = /** @type {HTMLElement} */ (document.getElementById("message"));

/** @param {string} id */
const textOf = (id) => document.getElementById(id)?.textContent ?? undefined;
/** @type {Record<string, string> | null} A page that is one file has the others in it, as `data:` URLs. */
const embedded = JSON.parse(textOf("files") ?? "null");

/** @param {string} text */
function fail(text) {
  message.textContent = text;
  progress.hidden = true;
  cover.hidden = false;
}

/** @param {string} name */
async function download(name) {
  const response = await fetch(embedded?.[name] ?? new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${name}`);
  return response;
}

/** The page knows the program's size, since a compressing host gives another or none. */
async function downloadProgram() {
  const { body } = await download("gullet_bg.wasm");
  const reader = (embedded ? body?.pipeThrough(new DecompressionStream("gzip")) : body)?.getReader();
  const parts = [];
  // If another file has failed meanwhile, its message stays.
  for (let part; (part = (await reader?.read())?.value) && !progress.hidden; ) {
    parts.push(part);
    progress.value += part.length;
    message.textContent = `Loading… ${Math.floor((100 * progress.value) / progress.max)}%`;
  }
  return new Blob(parts).arrayBuffer();
}

/** @param {Gullet} game */
function connect(game) {
  // The canvas stops these events, so they are taken on their way down to it.
  const early = { capture: true };
  const startSound = () => (game.startSound(), resumeSound());
  const hide = () => (game.hide(), suspendSound());
  for (const name of ["pointerup", "touchend", "keydown"]) addEventListener(name, startSound, early);
  document.addEventListener("visibilitychange", () => document.hidden && hide());
  addEventListener("pagehide", hide);
  addEventListener("hashchange", () => game.openLink(location.hash));
  onBack(() => game.goBack());
  addEventListener("dragover", claim, early);
  addEventListener("drop", (event) => openDropped(game, event), early);
  canvas.addEventListener("webglcontextlost", () =>
    fail("The browser has taken the graphics away from this page. Reload it to play on."),
  );
}

/** @param {Event} event */
function claim(event) {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * @param {Gullet} game
 * @param {DragEvent} event
 */
async function openDropped(game, event) {
  claim(event);
  const file = event.dataTransfer?.files[0];
  // A folder cannot be read, and so opens as a level with nothing in it.
  const bytes = await file?.slice(0, MOST_BYTES).arrayBuffer().catch(() => new ArrayBuffer(0));
  if (file && bytes) game.openFile(file.name, new Uint8Array(bytes));
}

async function start() {
  if (!document.createElement("canvas").getContext("webgl2")) {
    return fail("This game needs WebGL2, which this browser lacks or has turned off. Try a newer browser, or turn on its graphics acceleration.");
  }
  const [program] = await Promise.all([downloadProgram(), keepWorkerScripts(download)]);
  await init({ module_or_path: program });
  const path = embedded ? location.pathname : new URL("..", import.meta.url).pathname;
  // gullet-server marks the page that it serves.
  const server = "server" in document.documentElement.dataset ? location.href : undefined;
  const game = await Gullet.start(canvas, path, textOf("published"), server);
  connect(game);
  game.openLink(location.hash);
  Object.assign(window, { gullet: { report: () => JSON.parse(game.report() ?? "null"), checksum } });
  cover.hidden = true;
  canvas.focus();
}

// Safari zooms on a pinch whatever the page asks.
addEventListener("gesturestart", (event) => event.preventDefault());
addEventListener("error", (event) => {
  if (event.error instanceof WebAssembly.RuntimeError) fail("The game has stopped on a fault of its own. Reload the page to play on.");
});
start().catch((error) => fail(`The game could not start: ${error?.message ?? error}.`));
