// Faults and suspects as the terminal shows them.

/** @import { Fault, Suspect } from "dungeon-escape" */

/**
 * Returns the message and the quoted line, with carets under the faulty part.
 * @param {Fault} fault
 */
export function describeFault({ message, quote }) {
  if (!quote) return message;
  const { before, marked, after } = quote;
  const carets = before || after ? [`    ${" ".repeat(before.length)}${"^".repeat(marked.length)}`] : [];
  return [message, `    ${before}${marked}${after}`, ...carets].join("\n");
}

/** @param {Suspect} suspect */
export function describeSuspect({ code, message }) {
  return `Suspect ${code}: ${message}`;
}
