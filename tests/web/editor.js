// What the tests of the web editor have in common.

import { LAPTOP, withPhone } from "./phone.js";

/** The first level's width in cells, and its verdict before and after a wall is drawn at `WALL`. */
const COLUMNS = 12;
export const [FIRST, WALLED] = ["Solvable in 6 moves", "Solvable in 8 moves"];
export const WALL = [7, 4];

export function withEditor(options, steps) {
  return withPhone({ viewport: LAPTOP, hasTouch: false, ...options }, async (editor) => {
    await editor.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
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
