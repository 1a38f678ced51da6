import { clamp } from "../clamp.js";

/**
 * Makes a field hold a whole number within its bounds, and gives that.
 * @param {HTMLInputElement} field
 * @param {number} [otherwise] for a field that holds no number
 */
export function correctNumber(field, otherwise = Number(field.defaultValue)) {
  const wanted = field.value === "" ? otherwise : Math.round(field.valueAsNumber);
  field.valueAsNumber = clamp(wanted, Number(field.min), Number(field.max || Number.MAX_SAFE_INTEGER));
  return field.valueAsNumber;
}
