// Loads the player or the editor behind the page's cover, which says how that is going.

import { embedded, fetchFromSite, textOf } from "./files.js";
import init from "./gullet.js";
import { keepWorkerScripts } from "./tasks.js";

export const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));
const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
const message = /** @type {HTMLElement} */ (document.getElementById("message"));

/** The canvas stops its events, so they are taken on their way down to it. */
export const EARLY = { capture: true };

/** @type {Record<string, string>} */
const words = JSON.parse(textOf("words") ?? "{}");

/** @param {string} text */
function fail(text) {
  message.textContent = text;
  progress.hidden = true;
  cover.hidden = false;
}

/** The page knows the program's size, since a compressing host gives another or none. */
async function downloadProgram() {
  const { body } = await fetchFromSite("gullet_bg.wasm");
  const reader = (embedded ? body?.pipeThrough(new DecompressionStream("gzip")) : body)?.getReader();
  const parts = [];
  // If another file has failed meanwhile, its message stays.
  for (let part; (part = (await reader?.read())?.value) && !progress.hidden; ) {
    parts.push(part);
    progress.value += part.length;
    message.textContent = `${words["page-loading"]} ${Math.floor((100 * progress.value) / progress.max)}%`;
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

/** @param {() => Promise<void>} start */
export async function run(start) {
  // Safari zooms on a pinch whatever the page asks.
  addEventListener("gesturestart", (event) => event.preventDefault());
  addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError) fail(words["page-crashed"]);
  });
  canvas.addEventListener("webglcontextlost", () => fail(words["page-lost-graphics"]));
  if (!document.createElement("canvas").getContext("webgl2")) {
    return fail(words["page-needs-webgl"]);
  }
  try {
    const [program] = await Promise.all([downloadProgram(), keepWorkerScripts(fetchFromSite, addressOf)]);
    await init({ module_or_path: program });
    await start();
    cover.hidden = true;
    canvas.focus();
  } catch (error) {
    fail(`${words["page-cannot-start"]} ${error instanceof Error ? error.message : error}.`);
  }
}
