import { computed, signal } from "@preact/signals-core";

/**
 * Makes a signal that goes back to its default whenever `owner` changes. For example, the playback's minute belongs to
 * the dungeon that is shown, so choosing another dungeon resets the minute. Returns the signal and its setter.
 * @template Value
 * @param {{ value: unknown }} owner
 * @param {() => Value} byDefault
 * @returns {[import("@preact/signals-core").ReadonlySignal<Value>, (value: Value) => void]}
 */
export function resettingSignal(owner, byDefault) {
  const held = signal(/** @type {{ owner: unknown, value: Value } | null} */ (null));
  const set = (/** @type {Value} */ value) => {
    held.value = { owner: owner.value, value };
  };
  return [computed(() => (held.value && held.value.owner === owner.value ? held.value.value : byDefault())), set];
}
