// The inputs that the generator makes.

import { JobRunner, runOnce } from "../worker/job-runner.js";
import { begin, whenLoaded } from "./input.js";

/** @import { GenerateOptions } from "dungeon-escape" */

const generator = new JobRunner();

export const askLimits = () => runOnce("limits");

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
