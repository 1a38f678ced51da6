// Inputs that the page makes: examples and generated ones.

import { JobRunner, runOnce } from "../worker/job-runner.js";
import { begin, complain, whenLoaded } from "./input.js";

/** @import { GenerateOptions } from "dungeon-escape" */

const generator = new JobRunner();

export const askLimits = () => runOnce("limits");

/** @param {(typeof import("./examples.js").EXAMPLES)[number]} example */
export async function openExample({ name, input }) {
  const open = (/** @type {string} */ text) => begin(text, `Example: ${name}`, { message: `Opened “${name}”.` });
  if (typeof input === "string") open(input);
  else await whenLoaded(runOnce("generateInput", input, 1), open).catch(complain);
}

/**
 * If the generator refuses the options, the promise is rejected with the reason.
 * @type {(options: Required<GenerateOptions>, count: number) => Promise<void>}
 */
export async function generate(options, count) {
  await whenLoaded(generator.run("generateInput", options, count), (text) =>
    begin(text, `Generated: ${options.kind}, seed ${options.seed}`, { message: "Generated an input." }),
  );
}

export const stopGenerating = () => generator.stop();
