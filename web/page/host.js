// What the player asks of the browser. Each of these may be missing or refused, and play goes on.

export function random() {
  return Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
}

/** @param {number} milliseconds */
export function vibrate(milliseconds) {
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(milliseconds);
}

/** The codes of the languages that the browser prefers, with commas between them. */
export function languages() {
  return navigator.languages.join();
}

/** @param {string} code Screen readers and the choice of fonts follow it. */
export function setPageLanguage(code) {
  // The editor stays in English, whatever game it plays.
  if (!globalThis.document || "editor" in document.documentElement.dataset) return;
  document.documentElement.lang = code;
  dispatchEvent(new Event("gullet-language"));
}

export function isFullScreen() {
  return Boolean(document.fullscreenElement);
}

/** An iPhone has none, nor has a frame that is not allowed it. */
export function hasFullScreen() {
  return Boolean(document.fullscreenEnabled);
}

export function isTouchScreen() {
  return matchMedia("(pointer: coarse)").matches;
}

/** The history's entry as it was in the last frame. */
let entry = { depth: 0, hash: "" };
/** Whether the page itself is stepping back through the history, which takes a moment. */
let isUnwinding = false;
let isLeavingLink = false;
const entryDepth = () => history.state?.depth ?? 0;

/** A reload then gives the full game, and Back the shared level. */
export function leaveLink() {
  isLeavingLink = true;
}

/**
 * Called in each frame, to keep one entry in the history for each screen that Back would close.
 * @param {number} screens
 * @param {boolean} isVisiting
 */
export function keepHistory(screens, isVisiting) {
  if (isUnwinding) return;
  // A link's level is the entry that the link made.
  const wanted = isLeavingLink ? 0 : screens - Number(isVisiting && location.hash !== "");
  if (entryDepth() > wanted) {
    isUnwinding = true;
    history.go(wanted - entryDepth());
  } else if (isLeavingLink) {
    isLeavingLink = false;
    if (location.hash) history.pushState(null, "", location.pathname + location.search);
  } else if (entryDepth() < wanted) {
    history.pushState({ depth: entryDepth() + 1 }, "");
  }
  entry = { depth: entryDepth(), hash: location.hash };
}

/** @param {() => void} act Called when the player goes back, and stays with the same link or with none. */
export function onBack(act) {
  addEventListener("popstate", () => {
    if (!isUnwinding && location.hash === entry.hash && entryDepth() < entry.depth) act();
    isUnwinding = false;
  });
}

/** Where other people can open this page. They cannot if it is a file, or in a frame, as each upload to itch.io is. */
export function pageAddress() {
  return location.protocol.startsWith("http") && window === top ? location.origin + location.pathname : undefined;
}

/** Safari forgets a frame's storage when it quits, and a site's after a week with no visit, unless that is on the home screen. */
export function mayForgetStorage() {
  return window !== top || (navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches);
}

/** @type {(files: File[]) => void} */
let openPicked = () => {};

/** @param {(files: File[]) => void} open */
export function onPick(open) {
  openPicked = open;
}

export function pickFile() {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  input.onchange = () => openPicked([...(input.files ?? [])]);
  input.click();
}

/** @type {boolean | undefined} */
let wasCopied;

/** Whether the clipboard has taken the last text, once it has answered. */
export function copyOutcome() {
  return wasCopied;
}

/**
 * A frame may be refused the clipboard, and then the player is shown the text to copy.
 * @param {string} text
 */
export async function copyText(text) {
  wasCopied = undefined;
  try {
    await navigator.clipboard.writeText(text);
    wasCopied = true;
  } catch {
    wasCopied = false;
    prompt(JSON.parse(document.getElementById("words")?.textContent ?? "{}")["page-copy-this"], text);
  }
}

/** The editor on this page's site, if it has one. */
export function editorAddress() {
  return /** @type {HTMLLinkElement | null} */ (document.querySelector("link[rel=editor]"))?.href;
}

export function offscreenContext() {
  return globalThis.OffscreenCanvas && new OffscreenCanvas(1, 1).getContext("webgl2");
}

/** @param {boolean} isOn */
export async function setFullScreen(isOn) {
  if (isOn === isFullScreen()) return;
  await (isOn ? document.documentElement.requestFullscreen?.() : document.exitFullscreen())?.catch(() => {});
}

/**
 * A phone lets a page turn the screen only while the page fills it.
 * @param {boolean} isOn
 */
export async function holdSideways(isOn) {
  const orientation = /** @type {ScreenOrientation & { lock?: (to: string) => Promise<void> }} */ (screen.orientation);
  if (!orientation?.lock || !isTouchScreen()) return;
  try {
    if (!isOn) return orientation.unlock();
    if (navigator.userActivation?.isActive !== false) await setFullScreen(true);
    await orientation.lock("landscape");
  } catch {
    // The game itself then asks to be turned.
  }
}

/** A WebSocket whose messages wait to be asked for. */
export class BufferedSocket {
  hasOpened = false;
  hasClosed = false;
  /** @type {Uint8Array[]} */
  #messages = [];
  #socket;

  /** @param {string} url */
  constructor(url) {
    this.#socket = new WebSocket(url);
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onopen = () => (this.hasOpened = true);
    this.#socket.onclose = () => (this.hasClosed = true);
    this.#socket.onmessage = ({ data }) => this.#messages.push(new Uint8Array(data));
  }

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  send(bytes) {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(bytes);
  }

  receive() {
    return this.#messages.shift();
  }

  close() {
    this.#socket.close();
  }
}
