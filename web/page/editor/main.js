// Starts the editor, and tells it what happens to the page.

import { resumeSound, suspendSound } from "./sound.js";
import { answers, askForPersistence, playerAddress } from "./browser.js";
import { lookAtLocks } from "./files.js";
import { GulletEditor, solve, widgets } from "./gullet.js";
import { isTouchScreen, onPick } from "./host.js";
import { EARLY, bytesOf, canvas, onDrop, run } from "./load.js";

const MOST_ZIP_BYTES = 64 << 20;

/** @param {GulletEditor} editor */
function openLink(editor) {
  if (!location.hash) return;
  editor.openLink(location.href);
  // A reload must not open it a second time.
  history.replaceState(null, "", location.pathname + location.search);
}

/**
 * @param {GulletEditor} editor
 * @param {KeyboardEvent} event
 */
function keepShortcut(editor, event) {
  const { key, code, ctrlKey, metaKey, altKey, shiftKey } = event;
  if (editor.usesKey(key, code, ctrlKey || metaKey, altKey, shiftKey)) event.preventDefault();
}

/** @param {GulletEditor} editor */
function connect(editor) {
  answers.clipboard = (text) => editor.paste(text);
  const open = async (/** @type {File[]} */ files) => {
    for (const file of files) editor.openFile(file.name, await bytesOf(file, MOST_ZIP_BYTES));
  };
  onDrop(open);
  onPick(open);
  for (const name of ["pointerup", "touchend", "keydown"]) addEventListener(name, resumeSound, EARLY);
  addEventListener("pointerup", askForPersistence, { ...EARLY, once: true });
  addEventListener("keydown", (event) => keepShortcut(editor, event), EARLY);
  addEventListener("hashchange", () => openLink(editor));
  document.addEventListener("visibilitychange", () => document.hidden && (editor.store(), suspendSound()));
  addEventListener("pagehide", () => editor.store());
  addEventListener("beforeunload", (event) => editor.store() || event.preventDefault());
  setInterval(lookAtLocks, 500);
}

run(async () => {
  await lookAtLocks();
  const editor = await GulletEditor.start(canvas, new URL(playerAddress()).pathname, isTouchScreen());
  connect(editor);
  openLink(editor);
  Object.assign(window, { gullet: { solve, widgets } });
});
