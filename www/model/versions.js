// Finds the places that tell similar texts apart.
//
// The texts are split into groups at the first character where they differ, and then each group is split again,
// as in a trie. The places where a text's group was split identify it:
//
//   S...E    split at column 2, then at column 4
//   S..#E    split at column 2, then at column 4
//   S#..E    split at column 2

/**
 * A character that differs, with a little of its line on each side. The character is "\n" where the line ends
 * there, and "" where the text does.
 * @typedef {{ line: number, before: string, character: string, after: string }} Difference
 */

const MOST_BESIDE = 14;
/** Whole blocks are compared much faster than single characters. */
const BLOCK = 4096;

/** @type {(texts: string[]) => Difference[][]} for each text, in order of place, and at most one for a line */
export function differences(texts) {
  const found = texts.map(() => /** @type {Map<number, Difference>} */ (new Map()));

  /** @type {(group: number[], from: number) => void} the group's texts are equal before the offset `from` */
  function split(group, from) {
    const members = group.map((index) => texts[index]);
    if (members.every((text) => text === members[0])) return;
    const offset = firstDifference(members, from);
    const line = lineAt(members[0], offset);
    for (const index of group) found[index].set(line, { line, ...excerpt(texts[index], offset) });
    for (const character of new Set(members.map((text) => text[offset]))) {
      const equal = group.filter((index) => texts[index][offset] === character);
      split(equal, offset);
    }
  }
  split([...texts.keys()], 0);
  return found.map((byLine) => [...byLine.values()]);
}

/** The texts must not all be equal. @type {(texts: string[], from: number) => number} */
function firstDifference([first, ...others], from) {
  let offset = from;
  for (const step of [BLOCK, 1]) {
    const part = (/** @type {string} */ text) => text.slice(offset, offset + step);
    while (others.every((other) => part(other) === part(first))) offset += step;
  }
  return offset;
}

/** @type {(text: string, offset: number) => number} */
function lineAt(text, offset) {
  let line = 1;
  for (let end = text.indexOf("\n"); end >= 0 && end < offset; end = text.indexOf("\n", end + 1)) line++;
  return line;
}

/** @type {(text: string, offset: number) => Omit<Difference, "line">} */
function excerpt(text, offset) {
  const nearby = text.slice(Math.max(0, offset - MOST_BESIDE), offset);
  const [rest] = text.slice(offset, offset + MOST_BESIDE).split("\n");
  return { before: nearby.slice(nearby.lastIndexOf("\n") + 1), character: text.charAt(offset), after: rest.slice(1) };
}
