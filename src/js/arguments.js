// Checks for the arguments of `Pathfinder`. The errors read like those that src/wasm/argument.rs makes for the functions.

/** @type {(type: ErrorConstructor, argument: string, reason: string) => Error} */
const refusal = (type, argument, reason) => Object.assign(new type(`${argument} ${reason}`), { argument, reason });

/** @param {unknown} value */
function describe(value) {
  if (typeof value === "string") return `"${value.slice(0, 20)}${value.length > 20 ? "…" : ""}"`;
  if (typeof value === "number" || value === null || value === undefined) return String(value);
  return `of type ${Object.prototype.toString.call(value).slice("[object ".length, -1)}`;
}

/** @type {(argument: string, value: unknown, expected: string) => Error} */
export const wrongType = (argument, value, expected) =>
  refusal(TypeError, argument, `must be ${expected}, but is ${describe(value)}`);

/** @type {(argument: string, reason: string) => Error} */
export const outOfRange = (argument, reason) => refusal(RangeError, argument, reason);

/** Whether it is a whole number from 0 to just below `end`. @type {(value: number, end: number) => boolean} */
export const isBelow = (value, end) => Number.isInteger(value) && value >= 0 && value < end;

/** @type {(argument: string, value: unknown, property: string) => void} */
export function requireObject(argument, value, property) {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw wrongType(argument, value, `an object with the property "${property}"`);
  }
}

/** @type {(argument: string, value: number, least: number, most: number) => void} */
export function requireWhole(argument, value, least, most) {
  if (typeof value !== "number") throw wrongType(argument, value, "a number");
  if (!Number.isInteger(value) || value < least || value > most) {
    throw outOfRange(argument, `must be a whole number from ${least} to ${most}, but is ${value}`);
  }
}
