// What the tests of the web editor have in common.

import { LAPTOP, withPhone } from "./phone.js";

/** The first level's width in cells, and its verdict before and after a wall is drawn at `WALL`. */
const COLUMNS = 12;
export const [FIRST, WALLED] = ["Solvable in 6 moves", "Solvable in 8 moves"];
export const WALL = [7, 4];

export function withEditor(options, steps) {
  return withPhone({ viewport: LAPTOP, hasTouch: false, ...options }, async (editor) => {
    await editor.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    if (options.quota) await editor.setQuota(options.quota);
    await editor.open("editor/");
    await steps(editor);
  });
}

export async function pointOf(editor, [column, row]) {
  const [left, top, right] = (await editor.find("Canvas")).edges;
  return [left + ((column + 0.5) * (right - left)) / COLUMNS, top + ((row + 0.5) * (right - left)) / COLUMNS];
}

export async function draw(editor, cell) {
  await editor.tap(...(await pointOf(editor, cell)));
}

export function drop(editor, name, bytes) {
  return editor.page.evaluate(([name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    game.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, [name, [...Buffer.from(bytes)]]);
}

export const clipboard = ({ page }) => page.evaluate(() => navigator.clipboard.readText());

/** What IndexedDB holds: each file's bytes, by its path. */
export async function stored({ page }) {
  const files = await page.evaluate(async () => {
    const answer = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await answer(indexedDB.open("gullet-projects"));
    const store = database.transaction("files").objectStore("files");
    const [paths, contents] = await Promise.all([store.getAllKeys(), store.getAll()].map(answer));
    database.close();
    return paths.map((path, index) => [path, [...contents[index]]]);
  });
  return Object.fromEntries(files.map(([path, bytes]) => [path, Buffer.from(bytes)]));
}

export async function reload(editor) {
  await editor.page.reload();
  await editor.page.waitForSelector("#cover", { state: "hidden" });
}

/** Opens a dialog by its shortcut, and types over the name in it. */
export async function answer(editor, shortcut, name) {
  await editor.page.keyboard.press(shortcut);
  await editor.find("Cancel");
  await editor.page.keyboard.insertText(name);
  await editor.frames(3);
  await editor.page.keyboard.press("Enter");
  await editor.frames(3);
}

export async function paste(editor, text) {
  await editor.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await editor.page.keyboard.press("Control+v");
}
