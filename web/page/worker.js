// The script that a `TaskWorker` runs. It is sent the program, and then requests. `serve` posts the replies.

import { initSync, serve } from "./gullet.js";

onmessage = (/** @type {MessageEvent<WebAssembly.Module>} */ { data: module }) => {
  const { memory } = initSync({ module });
  onmessage = (/** @type {MessageEvent<string>} */ { data: request }) => {
    serve(request);
    postMessage({ memory: memory.buffer.byteLength });
  };
};
