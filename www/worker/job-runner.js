// A worker that does one job at a time. A new job cancels the one before, whose promise never settles,
// so a late result cannot replace a newer one.

/** @import * as Jobs from "./jobs.js" */
/**
 * What a job is rejected with. The package names the argument that it refuses.
 * @typedef {Error & { argument?: string, reason?: string }} Failure
 */

/** A page opened from file:// may start a worker only from a Blob. */
const url = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

const NO_WORKER = "The solver could not be started. The page's host must allow workers from blob: addresses.";

export class JobRunner {
  /** @type {Worker | undefined} */
  #worker;
  #busy = false;
  /** @type {(share: number) => void} */
  onProgress = () => {};

  /**
   * @template {keyof typeof Jobs} Name
   * @param {Name} name
   * @param {Parameters<(typeof Jobs)[Name]>} values
   * @returns {Promise<Awaited<ReturnType<(typeof Jobs)[Name]>>>}
   */
  run(name, ...values) {
    if (this.#busy) this.stop();
    this.#worker ??= new Worker(url);
    this.#busy = true;
    const worker = this.#worker;
    worker.postMessage({ name, values });
    return new Promise((resolve, reject) => {
      worker.onerror = (event) => reject(new Error(event.message || NO_WORKER));
      worker.onmessage = ({ data }) => {
        if ("progress" in data) return this.onProgress(data.progress);
        this.#busy = false;
        if ("failure" in data) reject(Object.assign(new Error(), data.failure));
        else resolve(data.result);
      };
    });
  }

  /** Cancels any job, and frees the worker's memory. */
  stop() {
    if (!this.#worker) return;
    this.#worker.onmessage = null;
    this.#worker.terminate();
    this.#worker = undefined;
    this.#busy = false;
  }
}

/**
 * For a job that nothing should cancel, in a worker of its own that ends with it.
 * @type {JobRunner["run"]}
 */
export function runOnce(name, ...values) {
  const runner = new JobRunner();
  return runner.run(name, ...values).finally(() => runner.stop());
}
