// Imports a solver, calls it once on a file, and reports the cost: node fresh.js MODULE FUNCTION FILE

import { readFileSync } from "node:fs";

const [module, name, file] = process.argv.slice(2);
const text = readFileSync(file, "utf8");
const began = performance.now();
const solver = await import(module);
let result;
try {
  result = solver[name](text);
} catch (error) {
  result = error instanceof RangeError ? "RangeError" : /** @type {{ code: string }} */ (error).code;
}
const ms = performance.now() - began;

/** On Linux, maxRSS starts from the size of the process that spawned us. */
function peakKilobytes() {
  if (process.platform !== "linux") return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))?.[1]);
}

const megabytes = peakKilobytes() / 1024;
const found = Array.isArray(result) ? result.map(({ answer }) => `${answer}\n`).join("") : result;
console.log(JSON.stringify({ ms, megabytes, found }));
