import { clamp } from "../clamp.js";

/**
 * Corrects a field to a whole number within its bounds, and returns the number.
 * @param {HTMLInputElement} field
 * @param {number} [otherwise] the number to use if the field is empty
 */
export function correctNumber(field, otherwise = Number(field.defaultValue)) {
  const wanted = field.value === "" ? otherwise : Math.round(field.valueAsNumber);
  field.valueAsNumber = clamp(wanted, Number(field.min), Number(field.max || Number.MAX_SAFE_INTEGER));
  return field.valueAsNumber;
}
