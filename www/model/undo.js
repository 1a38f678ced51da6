// Undo and Redo between whole inputs. Within one input, the editor and the strokes have their own histories.

import { tell } from "./events.js";
import { input, show, visited, whenLoaded } from "./input.js";
import { Input } from "./saving.js";

/** Each step waits for the one before, so that three quick presses go three inputs back. */
let steps = Promise.resolve();

/**
 * Shows the input on top of a stack.
 * @param {Input[]} stack
 * @param {"previous" | "next"} name
 * @param {(left: Input) => void} onLeave
 */
async function reopen(stack, name, onLeave) {
  const [left, wanted] = [input.value, stack.at(-1)];
  if (!left || !wanted) return;
  await whenLoaded(wanted.load(), (text) => {
    stack.pop();
    if (text === undefined) return tell(`The ${name} input is no longer in Recent inputs.`);
    onLeave(left);
    show(wanted, text, wanted.chosen);
    tell(`Reopened the ${name} input.`);
  });
}

/**
 * The editor's history ends when its input is left, so the edits that were undone on the way here would be lost.
 * They are saved as an input of their own; or, if the user typed this whole input, in place of what is left of it.
 * @param {{ text: string, isWholeInput: boolean } | null} undone the text as it was before those edits were undone
 */
export function undoInput(undone) {
  const undoneIn = input.value;
  /** @param {Input} left */
  function onLeave(left) {
    if (undone && left === undoneIn) {
      const saved = undone.isWholeInput ? left : new Input({ origin: left.origin });
      saved.unsaved = undone.text;
      saved.save();
      if (saved !== left) visited.later.push(saved);
    }
    visited.later.push(left);
  }
  steps = steps.then(() => reopen(visited.earlier, "previous", onLeave));
}

export function redoInput() {
  steps = steps.then(() => reopen(visited.later, "next", (left) => visited.earlier.push(left)));
}
