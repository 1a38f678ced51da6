// Undo and Redo between whole inputs. Edits within one input are undone by the editor's history, or by strokes.js.

import { stepTextHistory, tell } from "./events.js";
import { input, redoStack, show, UNDO_BUTTON, undoStack, whenLoaded } from "./input.js";
import { InputDocument } from "./saving.js";

const REDO_BUTTON = { label: "Redo", detail: "reopen the next input", run: () => stepTextHistory("redo") };

/** Each step waits for the step before it, so that three quick presses go three inputs back. */
let steps = Promise.resolve();

/**
 * Shows the top input of one stack, and puts the current input on the other stack.
 * @param {"previous" | "next"} name
 * @param {(current: InputDocument) => void} [beforeLeaving]
 */
async function reopen(name, beforeLeaving) {
  const [from, to, button] =
    name === "next" ? [redoStack, undoStack, UNDO_BUTTON] : [undoStack, redoStack, REDO_BUTTON];
  const [current, wanted] = [input.value, from.at(-1)];
  if (!current || !wanted) return;
  await whenLoaded(wanted.load(), (text) => {
    from.pop();
    if (text === undefined) return tell(`The ${name} input is no longer in Recent inputs.`);
    beforeLeaving?.(current);
    to.push(current);
    show(wanted, text);
    tell(`Reopened the ${name} input.`, button);
  });
}

/**
 * The editor forgets its history when another input opens, so the edits that the user has just undone would be lost.
 * For example, the user pastes A, adds B, and presses Ctrl+Z twice. The first press removes B, and the second press
 * comes here. A+B is then saved as a separate input, and two presses of Redo show A and then A+B.
 * If the whole input was typed, A is only its first few characters. A is then not worth keeping, so A+B replaces it.
 * @param {{ text: string, wasTyped: boolean } | null} undone `text` is A+B; null means that no edit was undone
 */
export function undoInput(undone) {
  const editedInput = input.value;
  /** @param {InputDocument} current */
  function saveUndoneEdits(current) {
    // After two quick presses, `current` is no longer the input that had the edits.
    if (!undone || current !== editedInput) return;
    const withEdits = undone.wasTyped ? current : new InputDocument({ origin: current.origin });
    withEdits.saveEdit(undone.text);
    if (withEdits !== current) redoStack.push(withEdits);
  }
  steps = steps.then(() => reopen("previous", saveUndoneEdits));
}

export function redoInput() {
  steps = steps.then(() => reopen("next"));
}
