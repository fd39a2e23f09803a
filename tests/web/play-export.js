// Plays the game that the editor's test `publishing` has exported, and saves a playtest of it.
// Usage: node play-export.js PAGE ZIP RECORD

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";

import { UPRIGHT, withPhone } from "./phone.js";

const [page, zip, record] = process.argv.slice(2);
const isSolved = ({ progress }) => progress.includes("1 of 1 solved");
const hasStar = (report) => isSolved(report) && report.progress.includes("1 star");

await withPhone({ viewport: UPRIGHT }, async (phone) => {
  phone.address = pathToFileURL(page).href;
  await phone.page.context().setOffline(true);
  await phone.open();
  assert.equal(await phone.page.title(), "Orchard");
  assert.deepEqual((await phone.report()).games, [true, false, false]);
  await phone.press("Start");
  await phone.page.keyboard.press("h");
  await phone.until(({ puzzle }) => puzzle.writtenHint === "The exit is to the right");
  await phone.page.keyboard.press("h");
  await phone.until(({ puzzle }) => puzzle.hint?.includes("Right"));
  await phone.swipeMoves("U");
  await phone.page.keyboard.press("u");
  await phone.swipeMoves("RRRRRR");
  assert.ok(!hasStar(await phone.until(isSolved)), "the solver helped");

  await phone.page.keyboard.press("Enter");
  await phone.frames(10);
  await phone.press("Save my playtest");
  await phone.frames(10);
  const [download] = await Promise.all([phone.page.waitForEvent("download"), phone.press("Save the file")]);
  await download.saveAs(record);
  await phone.open();
  await phone.until(isSolved);
});

// itch.io unpacks each upload at a new path, and shows it in a frame.
const site = join(dirname(record), "host");
mkdirSync(site);
for (const upload of ["1001", "1002"]) {
  execFileSync("unzip", ["-q", zip, "-d", join(site, upload)]);
  const frame = `<iframe src="${upload}/index.html" style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>`;
  writeFileSync(join(site, `${upload}.html`), `<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">${frame}`);
}
await withPhone({ viewport: UPRIGHT, site }, async (phone) => {
  await phone.open("1001.html");
  assert.ok(!isSolved(await phone.report()));
  await phone.press("Start");
  await phone.swipeMoves("RRRRRR");
  await phone.until(hasStar);
  await phone.open("1002.html");
  assert.ok(hasStar(await phone.report()));

  const [download] = await Promise.all([phone.page.waitForEvent("download"), phone.press("Progress", "Save to a file")]);
  // As Safari does when it quits.
  await phone.game.evaluate(() => (localStorage.clear(), (Storage.prototype.setItem = () => {})));
  await phone.open("1002.html");
  assert.ok(!isSolved(await phone.report()));
  const [chooser] = await Promise.all([phone.page.waitForEvent("filechooser"), phone.press("Progress", "Restore")]);
  await chooser.setFiles(await download.path());
  await phone.until(hasStar);

  await phone.press("OK", "Back", "Start");
  await phone.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await phone.page.keyboard.press("Escape");
  await phone.press("Share");
  await phone.until(({ notice }) => notice?.endsWith("It leads to https://example.org/orchard/"));
});
