// The far end of an `Errand`.

import { answer, initSync } from "./gullet.js";

onmessage = (/** @type {MessageEvent<{ module: WebAssembly.Module, questions: string[] }>} */ { data }) => {
  initSync({ module: data.module });
  for (const question of data.questions) postMessage(answer(question));
};
