// Inside a worker: runs each job that the page asks for, and sends back its result.

/** @type {(value: unknown) => Transferable[]} */
const buffersOf = (value) =>
  Object.values(value ?? {}).flatMap((field) => (ArrayBuffer.isView(field) ? [field.buffer] : []));

/** @param {Record<string, Function>} jobs */
export function serve(jobs) {
  self.onmessage = async ({ data: { name, values } }) => {
    try {
      const result = await jobs[name](...values);
      self.postMessage({ result }, { transfer: [result.report, result.search].flatMap(buffersOf) });
    } catch (error) {
      // postMessage would drop an error's own fields.
      const { message, argument, reason } = /** @type {import("./job-runner.js").Failure} */ (error);
      self.postMessage({ failure: { message, argument, reason } });
    }
  };
}
