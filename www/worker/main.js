// The worker's entry: runs jobs off the main thread.

import * as jobs from "./jobs.js";

/** @type {(value: unknown) => Transferable[]} */
const buffersOf = (value) =>
  Object.values(value ?? {}).flatMap((field) => (ArrayBuffer.isView(field) ? [field.buffer] : []));

self.onmessage = async ({ data: { name, values } }) => {
  try {
    const result = await /** @type {Record<string, Function>} */ (jobs)[name](...values);
    self.postMessage({ result }, { transfer: [result.report, result.search].flatMap(buffersOf) });
  } catch (error) {
    // postMessage would drop an error's own fields.
    const { message, argument, reason } = /** @type {import("./job-runner.js").Failure} */ (error);
    self.postMessage({ failure: { message, argument, reason } });
  }
};
