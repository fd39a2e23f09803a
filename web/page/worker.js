// The script that a `TaskWorker` runs. `serve` posts the replies.

import { initSync, serve } from "./gullet.js";

onmessage = (/** @type {MessageEvent<{ module: WebAssembly.Module, request: string }>} */ { data }) => {
  initSync({ module: data.module });
  serve(data.request);
  // The page may not poll for a long time, and a search's memory should not wait for that.
  close();
};
