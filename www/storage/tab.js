// What one tab remembers across a reload. The write is done when the call returns, but there is little room.

const MOST_CHARACTERS = 500_000;

/** Long texts are left out. @type {(name: string, facts: object) => void} */
export function remember(name, facts) {
  const short = Object.entries(facts).filter(([, fact]) => typeof fact !== "string" || fact.length <= MOST_CHARACTERS);
  try {
    sessionStorage.setItem(`dungeon-escape-2 ${name}`, JSON.stringify(Object.fromEntries(short)));
  } catch {
    // Where the browser refuses, a reload is like a new visit.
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

/** A duplicated tab starts with a copy of all that the first tab remembers, so it finds itself already open. */
export const isDuplicate = recall("tab").isOpen === true;
window.addEventListener("pageshow", () => remember("tab", { isOpen: true }));
window.addEventListener("pagehide", () => remember("tab", { isOpen: false }));
