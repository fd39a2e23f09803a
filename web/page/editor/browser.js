// What the editor asks of the browser, beside what the player does.

/** Where answers go that come later. `main.js` fills it in. */
export const answers = {
  /** @type {(files: File[]) => void} */
  files: () => {},
  /** @type {(text: string | undefined) => void} */
  clipboard: () => {},
};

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

export function pickFiles() {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  input.onchange = () => answers.files([...(input.files ?? [])]);
  input.click();
}

export async function readClipboard() {
  answers.clipboard(await navigator.clipboard?.readText().catch(() => undefined));
}

/** @param {string} title */
export function setTitle(title) {
  document.title = title;
}
