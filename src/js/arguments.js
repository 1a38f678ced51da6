// Checks for the arguments of `Pathfinder`. The errors read like those that src/wasm/argument.rs makes for the functions.

/** @type {(type: ErrorConstructor, argument: string, reason: string) => Error} */
const argumentError = (type, argument, reason) =>
  Object.assign(new type(`${argument} ${reason}`), { argument, reason });

/** @param {unknown} value */
function describe(value) {
  if (typeof value === "string") return `"${value.slice(0, 20)}${value.length > 20 ? "…" : ""}"`;
  if (typeof value === "number" || value === null || value === undefined) return String(value);
  return `of type ${Object.prototype.toString.call(value).slice("[object ".length, -1)}`;
}

/** @type {(argument: string, value: unknown, expected: string) => Error} */
export const wrongType = (argument, value, expected) =>
  argumentError(TypeError, argument, `must be ${expected}, but is ${describe(value)}`);

/** @type {(argument: string, reason: string) => Error} */
export const outOfRange = (argument, reason) => argumentError(RangeError, argument, reason);

/** Returns true for a whole number from 0 to `end` − 1. @type {(value: number, end: number) => boolean} */
export const isBelow = (value, end) => Number.isInteger(value) && value >= 0 && value < end;

/** @type {(argument: string, value: unknown, property: string) => void} */
export function requireObject(argument, value, property) {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw wrongType(argument, value, `an object with the property "${property}"`);
  }
}

/** @type {(argument: string, value: number, min: number, max: number) => void} */
export function requireWhole(argument, value, min, max) {
  if (typeof value !== "number") throw wrongType(argument, value, "a number");
  if (!Number.isInteger(value) || value < min || value > max) {
    throw outOfRange(argument, `must be a whole number from ${min} to ${max}, but is ${value}`);
  }
}
