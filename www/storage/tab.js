// What one tab remembers across a reload, in sessionStorage. Unlike IndexedDB, it finishes a write at once.

/** Browsers give sessionStorage only about 5 MB, and a long write would delay typing. */
const MAX_CHARACTERS = 500_000;

/** Stores the facts, except for strings that are too long. @type {(name: string, facts: object) => void} */
export function remember(name, facts) {
  const short = Object.entries(facts).filter(([, fact]) => typeof fact !== "string" || fact.length <= MAX_CHARACTERS);
  try {
    sessionStorage.setItem(`dungeon-escape-2 ${name}`, JSON.stringify(Object.fromEntries(short)));
  } catch {
    // If the browser refuses the write, a reload behaves like a new visit.
  }
}

/** @type {(name: string) => Record<string, any>} */
export function recall(name) {
  try {
    return JSON.parse(sessionStorage.getItem(`dungeon-escape-2 ${name}`) ?? "{}");
  } catch {
    return {};
  }
}

/** A duplicated tab inherits `isOpen: true` from the original tab. After a reload it is false, because of `pagehide`. */
export const isDuplicate = recall("tab").isOpen === true;
window.addEventListener("pageshow", () => remember("tab", { isOpen: true }));
window.addEventListener("pagehide", () => remember("tab", { isOpen: false }));
