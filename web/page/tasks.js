// The web workers that do background work. The crate `gullet-task` describes the protocol.

import { download } from "./files.js";

/** A worker's memory never shrinks, so one that has grown past this is not kept. */
const MOST_IDLE_BYTES = 48 << 20;

let workerAddress = "";
/** @type {Worker[]} Those that wait for a request, the latest last. Starting one takes longer than most searches. */
const idle = [];
/** @type {{ worker: Worker, kind: string, request: string } | undefined} One that could go on with its last request. */
let paused;

/**
 * Gives the paused worker to the request that it paused in. Another request of that kind ends it.
 * @param {string} kind
 * @param {string} request
 */
function takePaused(kind, request) {
  if (paused?.kind !== kind) return undefined;
  const { worker, request: own } = paused;
  paused = undefined;
  return own === request ? worker : void worker.terminate();
}

export function cores() {
  return navigator.hardwareConcurrency || 1;
}

/**
 * Holds the worker's scripts in memory, so that one can start with no network.
 * @param {(name: string) => Promise<Response>} load
 * @param {(script: string) => string} addressOf Makes a URL that holds a script.
 */
export async function keepWorkerScripts(load, addressOf) {
  const IMPORT = /from ["']\.\/(\w+\.js)["']/g;
  /** @type {Record<string, string>} */
  const addresses = {};
  /** @param {string} name */
  async function keep(name) {
    const script = await (await load(name)).text();
    for (const [, other] of script.matchAll(IMPORT)) addresses[other] ??= await keep(other);
    return addressOf(script.replaceAll(IMPORT, (_, other) => `from "${addresses[other]}"`));
  }
  workerAddress = await keep("worker.js");
}

/** @param {WebAssembly.Module} module */
function startWorker(module) {
  const worker = new Worker(workerAddress, { type: "module" });
  // If this fails while it is idle, it fails again for the request that it is given.
  worker.onerror = (event) => (event.preventDefault(), idle.includes(worker) && idle.splice(idle.indexOf(worker), 1));
  worker.postMessage(module);
  return worker;
}

/** Has a worker answer one request. */
export class TaskWorker {
  states = 0;
  /** @type {string[]} */
  #messages = [];
  /** @type {Worker | undefined} */
  #worker;
  #wake;
  #lines;
  #keepsMemory = false;

  /**
   * @param {WebAssembly.Module} module
   * @param {string} request
   * @param {() => void} wake
   */
  constructor(module, request, wake) {
    this.#wake = wake;
    const [kind = "", value = ""] = request.split("\n");
    this.#lines = { kind, request: value };
    try {
      this.#worker = takePaused(kind, value) ?? idle.pop() ?? startWorker(module);
      this.#worker.onerror = (event) => this.#fail(event.message || "the browser did not start its worker");
      this.#worker.onmessage = ({ data }) => this.#take(data);
      this.#worker.postMessage(request);
      if (idle.length === 0) idle.push(startWorker(module));
    } catch (error) {
      this.#fail(`${error}`);
    }
  }

  /** @param {number | string | { memory: number } | { name: string, bytes: Uint8Array<ArrayBuffer> }} data */
  #take(data) {
    if (typeof data === "number") return void (this.states = data);
    if (data === JSON.stringify("KeepsMemory")) this.#keepsMemory = true;
    else if (typeof data === "string") this.#messages.push(data);
    else if ("bytes" in data) download(data.name, data.bytes);
    else this.#finish(data.memory);
    this.#wake();
  }

  /** @param {number} memory */
  #finish(memory) {
    this.#messages.push(JSON.stringify("Done"));
    if (this.#worker && this.#keepsMemory) {
      paused?.worker.terminate();
      paused = { worker: this.#worker, ...this.#lines };
    } else if (this.#worker && memory <= MOST_IDLE_BYTES && idle.length <= cores()) idle.push(this.#worker);
    else this.stop();
    this.#worker = undefined;
  }

  /** @param {string} cause */
  #fail(cause) {
    this.#messages.push(JSON.stringify({ Fault: cause }));
    this.stop();
  }

  poll() {
    return this.#messages.shift();
  }

  stop() {
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
