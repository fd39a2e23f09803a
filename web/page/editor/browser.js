// What the editor asks of the browser, beside what the player does.

/** Where the clipboard's answer goes, which comes later. `main.js` fills it in. */
export const answers = {
  /** @type {(text: string | undefined) => void} */
  clipboard: () => {},
};

const PLACE = "gullet/editor-place";

let hasPersistence = false;

/** The player is in the folder above the editor's. */
export function playerAddress() {
  return new URL("..", location.href).href;
}

export function isPersistent() {
  return hasPersistence;
}

/** Asks the browser not to clear the storage when it is short of room. Firefox asks the designer in turn. */
export async function askForPersistence() {
  hasPersistence = await navigator.storage?.persist?.().catch(() => false);
}

/**
 * Session storage is one tab's own, and outlasts a reload. Without it a tab opens what any tab had open last.
 * @param {string} place
 */
export function rememberPlace(place) {
  try {
    sessionStorage.setItem(PLACE, place);
  } catch {}
}

export function lastPlace() {
  try {
    return sessionStorage.getItem(PLACE);
  } catch {
    return null;
  }
}

export async function readClipboard() {
  answers.clipboard(await navigator.clipboard?.readText().catch(() => undefined));
}

/** @param {string} title */
export function setTitle(title) {
  document.title = title;
}
