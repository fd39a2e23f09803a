// Plays the games that the editor's test `own_games` has exported, and leaves their screenshots in target/own-games.
// Usage: node play-own-games.js FRENCH_PAGE OTHER_PAGE...

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";

import { ROOT, TARGET, withPhone } from "./phone.js";

const pages = process.argv.slice(2);
const wordsOf = (text) => text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
/** Those of a catalogue's values, without its ids, comments and variables. */
const catalogueWords = (language) =>
  new Set(wordsOf(readFileSync(join(ROOT, `locales/${language}.ftl`), "utf8").replaceAll(/^(#.*|[\w-]+ =)|\$\w+|\[\w+\]/gm, "")));
const [english, french] = ["en", "fr"].map(catalogueWords);

/** The average colour of each quarter of the screen. */
async function colours(phone, name) {
  const png = await phone.page.screenshot({ path: join(TARGET, "own-games", `${name}.png`) });
  return phone.page.evaluate(async (bytes) => {
    const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]), { resizeWidth: 2, resizeHeight: 2, resizeQuality: "high" });
    const context = new OffscreenCanvas(2, 2).getContext("2d");
    context.drawImage(picture, 0, 0);
    return [...context.getImageData(0, 0, 2, 2).data];
  }, [...png]);
}

await withPhone({ viewport: { width: 800, height: 450 }, hasTouch: false }, async (phone) => {
  const titles = [];
  for (const page of pages.toReversed()) {
    phone.address = pathToFileURL(page).href;
    await phone.open();
    await phone.frames(10);
    titles.push(await colours(phone, basename(page, ".html")));
  }
  titles.forEach((one, index) => {
    for (const other of titles.slice(index + 1)) assert.ok(Math.hypot(...one.map((it, at) => it - other[at])) > 100, `${one} ${other}`);
  });

  // The browser prefers English, and the game that is now open is French.
  const seen = new Set();
  const read = async () => (await phone.widgets()).forEach(({ name }) => seen.add(name));
  const press = async (...names) => {
    for (const name of names) await phone.find(name), await read(), await phone.press(name);
  };
  const type = async (...keys) => {
    for (const key of keys) await phone.page.keyboard.press(key), await phone.frames(4), await read();
  };
  await press("Réglages", "Retour", "Crédits", "Retour", "Démarrer");
  await phone.find("On déménage !");
  await colours(phone, "story");
  await press("Continuer");
  await type("h", "h");
  await phone.until(({ puzzle }) => puzzle.hint);
  await type("Escape");
  await press("Reprendre");
  await type(...Array(6).fill("ArrowRight"));
  await phone.find("Pas une rayure !");
  await colours(phone, "won");
  await press("Terminer");
  await phone.find("Tout est rangé.");
  await press("Continuer");
  await phone.find("Fin");
  await read();
  assert.equal(await phone.page.evaluate(() => document.documentElement.lang), "fr");
  const text = [...seen, await phone.page.evaluate(() => document.getElementById("message").textContent)].join("\n");
  assert.ok(seen.size > 50, text);
  assert.deepEqual(wordsOf(text).filter((word) => english.has(word) && !french.has(word)), []);
});
