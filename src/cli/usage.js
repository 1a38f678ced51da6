// What a subcommand is, and how it checks its flags.

import { test_set } from "dungeon-escape";

/** @import { ArgumentError } from "dungeon-escape" */

/**
 * @typedef {{ json?: boolean } & Partial<Record<Valued, string>>} Flags
 * @typedef {"size" | "kind" | "seed" | "count" | "max-side" | "time-limit"} Valued
 *
 * @typedef {object} Command
 * @property {(keyof Flags)[]} flags the flags that the subcommand takes
 * @property {{ min: number, max: number, words: string }} operands how many arguments follow the subcommand's name
 * @property {(flags: Flags, ...operands: string[]) => Promise<number> | number} run returns the exit status
 */

export class UsageError extends Error {}

export const NO_OPERANDS = { min: 0, max: 0, words: "no files" };

/**
 * @param {string} flag
 * @param {string} text
 */
export function wholeNumber(flag, text) {
  if (/^\d+$/.test(text)) return Number(text);
  throw new UsageError(`${flag} must be a whole number, not "${text}"`);
}

/**
 * Calls a function of the package that takes the option `max_side`.
 * @template Result
 * @param {Flags} flags
 * @param {(options: { max_side?: number }) => Result} call
 */
export function withMaxSide({ "max-side": side }, call) {
  const options = side === undefined ? {} : { max_side: wholeNumber("--max-side", side) };
  return naming({ "options.max_side": "--max-side" }, () => call(options));
}

/** Returns the test set that --max-side and --seed ask for. @param {Flags} flags */
export function chosenTestSet(flags) {
  const seed = flags.seed === undefined ? undefined : wholeNumber("--seed", flags.seed);
  return naming({ "options.seed": "--seed" }, () => withMaxSide(flags, (options) => test_set({ ...options, seed })));
}

/**
 * Calls the package. If the package refuses an argument, the error uses the user's name for that argument.
 * @template Result
 * @param {Record<string, string>} names the user's name for each argument
 * @param {() => Result} call
 * @param {new (message: string) => Error} [Kind]
 */
export function naming(names, call, Kind = UsageError) {
  try {
    return call();
  } catch (error) {
    const { argument, reason } = /** @type {ArgumentError} */ (error);
    throw argument in names ? new Kind(`${names[argument]} ${reason}`) : error;
  }
}
