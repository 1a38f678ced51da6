import { computed, signal } from "@preact/signals-core";

/**
 * State that belongs to something, as the minute does to a scene. When that changes, the state is its
 * default again, with nothing to reset.
 * @template Value
 * @param {{ value: unknown }} owner
 * @param {() => Value} byDefault
 * @returns {[import("@preact/signals-core").ReadonlySignal<Value>, (value: Value) => void]}
 */
export function scoped(owner, byDefault) {
  const held = signal(/** @type {{ owner: unknown, value: Value } | null} */ (null));
  const set = (/** @type {Value} */ value) => {
    held.value = { owner: owner.value, value };
  };
  return [computed(() => (held.value && held.value.owner === owner.value ? held.value.value : byDefault())), set];
}
