// The script by which action.yml gets its solver, against a release that is served on loopback.

import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const BUILT = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "release");
const ARCHIVE = "gullet-solver-x86_64-unknown-linux-gnu.tar.gz";
const [TAGGED, UNTAGGED] = ["a".repeat(40), "b".repeat(40)];

const archive = execFileSync("tar", ["-cz", "-C", BUILT, "gullet-solver"], { maxBuffer: 1 << 28 });
const sums = `${"0".repeat(64)}  other.zip\n${createHash("sha256").update(archive).digest("hex")}  ${ARCHIVE}\n`;
const files = {
  "info/refs": `${"c".repeat(40)}\trefs/tags/v1\n${TAGGED}\trefs/tags/v1^{}\n`,
  [`releases/download/v1/${ARCHIVE}`]: archive,
  "releases/download/v1/SHA256SUMS": sums,
  [`releases/download/altered/${ARCHIVE}`]: Buffer.concat([archive, Buffer.from([0])]),
  "releases/download/altered/SHA256SUMS": sums,
  [`releases/download/unsummed/${ARCHIVE}`]: archive,
};
const server = createServer((request, response) => {
  const file = files[request.url.split("?")[0].replace("/owner/gullet/", "")];
  response.writeHead(request.url.includes("forbidden") ? 403 : file ? 200 : 404).end(file);
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
const scratch = mkdtempSync(join(tmpdir(), "gullet-"));
after(() => (server.close(), rmSync(scratch, { recursive: true })));

function fetchSolver(ref) {
  // A Windows runner's folder is D:\a\_temp.
  const folder = mkdtempSync(join(scratch, "with space \\a\\_temp "));
  const words = [`http://127.0.0.1:${server.address().port}/owner/gullet`, ref, folder];
  const solver = join(folder, "bin/gullet-solver");
  return new Promise((ended) =>
    execFile(join(ROOT, "scripts/fetch-solver"), words, { env: { ...process.env, no_proxy: "127.0.0.1" } }, (error, stdout, stderr) =>
      ended({ status: error?.code ?? 0, stdout, stderr, solver: existsSync(solver) && solver }),
    ),
  );
}

test("a release's solver is fetched, by its tag or by its commit, and runs", async () => {
  for (const ref of ["v1", TAGGED]) {
    const { status, stdout, stderr, solver } = await fetchSolver(ref);
    assert.deepEqual([status, stdout], [0, ""], stderr);
    assert.match(execFileSync(solver, ["--version"]).toString(), /^gullet-solver /);
  }
});

test("with no release, the source is named to be built", async () => {
  for (const ref of ["main", UNTAGGED, ""]) {
    const { status, stdout, solver } = await fetchSolver(ref);
    assert.deepEqual([status, /^source=[0-9a-f]{40}\n$/.test(stdout), solver], [0, true, false]);
  }
});

test("an archive that cannot be verified or fetched fails the step, and nothing is unpacked or built", async () => {
  for (const [ref, cause] of [["altered", "checksum"], ["unsummed", "no SHA256SUMS"], ["forbidden", "answered 403"]]) {
    const { status, stdout, stderr, solver } = await fetchSolver(ref);
    assert.deepEqual([status, stdout, stderr.includes(cause), solver], [1, "", true, false], stderr);
  }
});
