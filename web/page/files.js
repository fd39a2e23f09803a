// Downloads, the files of this page's own host, and locks between tabs.

/**
 * A worker has no downloads, and passes the file to its page.
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  if (!globalThis.document) return postMessage({ name, bytes });
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} id */
export const textOf = (id) => globalThis.document?.getElementById(id)?.textContent ?? undefined;
/** @type {Record<string, string> | null} A page that is one file has the others in it, as `data:` URLs. */
export const embedded = JSON.parse(textOf("files") ?? "null");

/** @param {string} name Its address from the program's folder. */
export async function fetchFromSite(name) {
  const response = await fetch(embedded?.[name] ?? new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${name}`);
  return response;
}

/** The same for a program that asks in each frame whether the file has come. */
export class SiteRequest {
  hasEnded = false;
  /** @type {Uint8Array | undefined} Stays undefined if the request fails. */
  bytes;

  /** @param {string} name */
  constructor(name) {
    fetchFromSite(name)
      .then(async (response) => (this.bytes = new Uint8Array(await response.arrayBuffer())))
      .catch(() => {})
      .finally(() => (this.hasEnded = true));
  }
}

/**
 * Waits for a file of this page's host, which only a worker may do.
 * @param {string} path
 */
export function readFromSite(path) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", `${location.origin}${path}`, false);
    request.responseType = "arraybuffer";
    request.send();
    return request.status === 200 ? new Uint8Array(request.response) : undefined;
  } catch {
    return undefined;
  }
}

/** The locks that any tab held when they were last looked at. */
let heldLocks = new Set();
/** @type {Map<string, (value?: unknown) => void>} What lets go of each lock that this tab holds. */
const releases = new Map();

/** A page from plain HTTP has no locks. Two tabs may then both restore the same unsaved work. */
export async function lookAtLocks() {
  const state = await navigator.locks?.query().catch(() => undefined);
  heldLocks = new Set(state?.held?.map((lock) => lock.name));
}

/** @param {string} name */
export function takeLock(name) {
  if (heldLocks.has(name)) return false;
  const released = new Promise((release) => releases.set(name, release));
  navigator.locks?.request(name, () => released).catch(() => {});
  return true;
}

/** @param {string} name */
export function releaseLock(name) {
  releases.get(name)?.();
  heldLocks.delete(name);
}
