// Loads the player or the editor behind the page's cover, which says how that is going.

import init from "./gullet.js";
import { keepWorkerScripts } from "./tasks.js";

export const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));
const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
const message = /** @type {HTMLElement} */ (document.getElementById("message"));

/** The canvas stops its events, so they are taken on their way down to it. */
export const EARLY = { capture: true };

/** @param {string} id */
export const textOf = (id) => document.getElementById(id)?.textContent ?? undefined;
/** @type {Record<string, string> | null} A page that is one file has the others in it, as `data:` URLs. */
export const embedded = JSON.parse(textOf("files") ?? "null");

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

/**
 * A page from `file://` may start no module from a `blob:`, and a worker from `data:` may read no site.
 * @param {string} script
 */
function addressOf(script) {
  if (embedded) return `data:text/javascript,${encodeURIComponent(script)}`;
  return URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
}

/** @param {(files: File[]) => void} open */
export function onDrop(open) {
  const claim = (/** @type {Event} */ event) => (event.preventDefault(), event.stopPropagation());
  addEventListener("dragover", claim, EARLY);
  addEventListener("drop", (event) => (claim(event), open([...(event.dataTransfer?.files ?? [])])), EARLY);
}

/**
 * One byte over a limit is enough for a file to be refused. A folder cannot be read, and gives nothing.
 * @param {File} file
 * @param {number} limit
 */
export function bytesOf(file, limit) {
  const bytes = (file.size > limit ? file.slice(0, limit + 1) : file).arrayBuffer();
  return bytes.then((buffer) => new Uint8Array(buffer)).catch(() => undefined);
}

/**
 * @param {"game" | "editor"} name What the messages call the program.
 * @param {() => Promise<void>} start
 */
export async function run(name, start) {
  // Safari zooms on a pinch whatever the page asks.
  addEventListener("gesturestart", (event) => event.preventDefault());
  addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError) fail(`The ${name} has stopped on a fault of its own. Reload the page to go on.`);
  });
  canvas.addEventListener("webglcontextlost", () => fail("The browser has taken the graphics away from this page. Reload it to go on."));
  if (!document.createElement("canvas").getContext("webgl2")) {
    return fail(`This ${name} needs WebGL2, which this browser lacks or has turned off. Try a newer browser, or turn on its graphics acceleration.`);
  }
  try {
    const [program] = await Promise.all([downloadProgram(), keepWorkerScripts(download, addressOf)]);
    await init({ module_or_path: program });
    await start();
    cover.hidden = true;
    canvas.focus();
  } catch (error) {
    fail(`The ${name} could not start: ${error instanceof Error ? error.message : error}.`);
  }
}
