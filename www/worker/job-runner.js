// Runs jobs in a worker, one at a time. A new job cancels the running job. The promise of a cancelled job never
// settles, so a late result cannot replace a newer result.

import { loadScript } from "../load-script.js";

/** @typedef {typeof import("./full-worker.js").jobs} Jobs */
/**
 * The error with which a job is rejected. The package names the argument that it refuses.
 * @typedef {Error & { argument?: string, reason?: string }} Failure
 */

/** @type {(keyof Jobs)[]} */
const CHECKER_JOBS = ["generateInput", "traceSearch", "judge", "makeTests"];

const NO_WORKER = "The solver could not be started. The page's host must allow workers from blob: addresses.";

/** A page opened from file:// may start a worker only from a Blob. */
const urlOf = (source = "") => URL.createObjectURL(new Blob([source], { type: "text/javascript" }));

const smallWorkerUrl = urlOf(WORKER_SOURCE);
let fullWorkerUrl = "";

/** @param {keyof Jobs} job */
async function startWorkerFor(job) {
  if (!CHECKER_JOBS.includes(job)) return new Worker(smallWorkerUrl);
  if (!window.FULL_WORKER_SOURCE) await loadScript("checker.js");
  fullWorkerUrl ||= urlOf(window.FULL_WORKER_SOURCE);
  return new Worker(fullWorkerUrl);
}

/** A runner keeps its worker between jobs, so give each runner only one kind of job. */
export class JobRunner {
  /** @type {Promise<Worker> | undefined} */
  #worker;
  #busy = false;
  /** @type {(share: number) => void} */
  onProgress = () => {};

  /**
   * @template {keyof Jobs} Name
   * @param {Name} name
   * @param {Parameters<Jobs[Name]>} values
   * @returns {Promise<Awaited<ReturnType<Jobs[Name]>>>}
   */
  run(name, ...values) {
    if (this.#busy) this.stop();
    this.#busy = true;
    this.#worker ??= startWorkerFor(name);
    const starting = this.#worker;
    return new Promise((resolve, reject) => {
      starting.then((worker) => {
        worker.onerror = (event) => reject(new Error(event.message || NO_WORKER));
        worker.onmessage = ({ data }) => {
          if ("progress" in data) return this.onProgress(data.progress);
          this.#busy = false;
          if ("failure" in data) reject(Object.assign(new Error(), data.failure));
          else resolve(data.result);
        };
        worker.postMessage({ name, values });
      }, reject);
    });
  }

  /** Cancels any job, and frees the worker's memory. */
  stop() {
    const end = (/** @type {Worker} */ worker) => {
      worker.onmessage = null;
      worker.terminate();
    };
    // `run` reports a worker that did not start.
    this.#worker?.then(end, () => {});
    this.#worker = undefined;
    this.#busy = false;
  }
}

/**
 * Runs a job that nothing should cancel. The job has its own worker, which ends with the job.
 * @type {JobRunner["run"]}
 */
export function runOnce(name, ...values) {
  const runner = new JobRunner();
  return runner.run(name, ...values).finally(() => runner.stop());
}
