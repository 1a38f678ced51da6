// The memory of a `Pathfinder`: how much it holds, and whether it leaks.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { beside, table } from "./measure.js";

/** @type {(script: string, ...values: string[]) => unknown} */
const reportOf = (script, ...values) =>
  JSON.parse(execFileSync(process.execPath, [beside(script), ...values], { encoding: "utf8" }));

export function memory() {
  const shapes = ["256×256×256", "16,777,216×1×1", "4,096×4,096×1", "671,088×5×5"].map((name) => {
    const sides = name.replaceAll(",", "").split("×");
    return [name, .../** @type {number[]} */ (reportOf("resident.js", ...sides))];
  });
  table("A pathfinder's memory", ["World", "Held, bytes a cell", "Peak, bytes a cell", "The query, ms"], shapes);

  const calls = /** @type {[string, number, number][]} */ (reportOf("leaks.js"));
  // The smallest allocation takes 16 bytes, so a leak in each call is far above this.
  for (const [name, times, bytes] of calls) assert(bytes < times, `${name} leaks memory`);
  console.log("\nNo kind of call leaks memory.");
}
