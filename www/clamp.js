/** Where the bounds cross, `least` wins. @type {(value: number, least: number, most: number) => number} */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}
