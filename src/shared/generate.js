// An input of several generated dungeons, for the command and the page.

import { format, generate, limits } from "dungeon-escape";

/** @import { GenerateOptions } from "dungeon-escape" */

/**
 * Each dungeon's seed is one more than the seed before it.
 * @param {Required<GenerateOptions>} options for the first dungeon
 * @param {number} count
 * @throws {import("dungeon-escape").ArgumentError} for bad options, or a count that does not fit in one input
 */
export function generateInput(options, count) {
  const dungeons = [generate(options)];

  const { bytes } = limits();
  const terminatorLength = format([]).length;
  const dungeonLength = format(dungeons).length - terminatorLength;
  const maxCount = Math.floor((bytes - terminatorLength) / dungeonLength);
  if (count < 1 || count > maxCount) {
    const reason = `must be from 1 to ${maxCount}, because an input holds at most ${bytes / 2 ** 20} MiB`;
    throw Object.assign(new RangeError(`count ${reason}`), { argument: "count", reason });
  }

  for (let index = 1; index < count; index++) {
    dungeons.push(generate({ ...options, seed: (options.seed + index) % 2 ** 32 }));
  }
  return format(dungeons);
}
