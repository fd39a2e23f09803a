// Downloads and zips, for the tests of the site.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after } from "node:test";

export const scratch = mkdtempSync(join(tmpdir(), "gullet-"));
after(() => rmSync(scratch, { recursive: true }));

export async function download(editor, ...buttons) {
  const [file] = await Promise.all([editor.page.waitForEvent("download"), editor.press(...buttons)]);
  await file.saveAs(join(scratch, file.suggestedFilename()));
  return join(scratch, file.suggestedFilename());
}

export function zipOf(name, files) {
  const folder = mkdtempSync(join(scratch, "files-"));
  mkdirSync(join(folder, "in"));
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, "in", path)), { recursive: true });
    writeFileSync(join(folder, "in", path), bytes);
  }
  execFileSync("zip", ["-q", join(folder, name), ...Object.keys(files)], { cwd: join(folder, "in") });
  return readFileSync(join(folder, name));
}

export function filesOf(zip) {
  const names = execFileSync("unzip", ["-Z1", zip], { encoding: "utf8" }).trim().split("\n");
  return Object.fromEntries(names.map((name) => [name, execFileSync("unzip", ["-p", zip, name], { maxBuffer: 1 << 25 })]));
}
