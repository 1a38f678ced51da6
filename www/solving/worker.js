// Runs jobs off the main thread.

import * as jobs from "./jobs.js";

self.onmessage = ({ data: { name, values } }) => {
  try {
    const result = /** @type {Record<string, Function>} */ (jobs)[name](...values);
    const transfer = Object.values(result.scene ?? {})
      .filter(ArrayBuffer.isView)
      .map(({ buffer }) => buffer);
    self.postMessage({ result }, { transfer });
  } catch (error) {
    self.postMessage({ failure: error instanceof Error ? error.message : String(error) });
  }
};
