// Starts the player, and tells it what happens to the page.

import { resumeSound, suspendSound } from "./sound.js";
import { embedded, textOf } from "./files.js";
import { Gullet, checksum, replay_checksum, widgets } from "./gullet.js";
import { onBack, onPick } from "./host.js";
import { EARLY, bytesOf, canvas, onDrop, run } from "./load.js";

/** Saved progress may be larger than any level. */
const MOST_FILE_BYTES = 16 << 20;

/** @param {Gullet} game */
function connect(game) {
  const startSound = () => (game.startSound(), resumeSound());
  const hide = () => (game.hide(), suspendSound());
  for (const name of ["pointerup", "touchend", "keydown"]) addEventListener(name, startSound, EARLY);
  document.addEventListener("visibilitychange", () => document.hidden && hide());
  addEventListener("pagehide", hide);
  addEventListener("hashchange", () => game.openLink(location.hash));
  onBack(() => game.goBack());
  // A folder opens as a level with nothing in it.
  const open = async (/** @type {File[]} */ [file]) => file && game.openFile(file.name, (await bytesOf(file, MOST_FILE_BYTES)) ?? new Uint8Array());
  onDrop(open);
  onPick(open);
}

/**
 * An exported game names its service worker, which keeps its files in the language that is in use. In another site's
 * frame it has a new path with each upload, and keeps nothing.
 */
function keepForOffline() {
  const link = /** @type {HTMLLinkElement | null} */ (document.querySelector("link[rel=serviceworker]"));
  if (link && window === top) navigator.serviceWorker?.register(`${link.href}&language=${document.documentElement.lang}`).catch(() => {});
}

run(async () => {
  const path = embedded ? location.pathname : new URL("..", import.meta.url).pathname;
  // gullet-server marks the page that it serves.
  const server = "server" in document.documentElement.dataset ? location.href : undefined;
  addEventListener("gullet-language", keepForOffline);
  const game = await Gullet.start(canvas, path, textOf("published"), server);
  connect(game);
  game.openLink(location.hash);
  Object.assign(window, { gullet: { report: () => JSON.parse(game.report() ?? "null"), checksum, replay_checksum, widgets } });
});
