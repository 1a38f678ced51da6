// Writes to the terminal. A program's output and a file's name can hold any character, so both are made safe first.

const MAX_LINE_LENGTH = 200;
const INVISIBLE = /(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}]/gu;
const WIDE = /[\p{Script=Han}\p{Script=Hangul}\u3001-\u30FF\uFF01-\uFF60\p{Emoji_Presentation}]/gu;

/** Returns a name such as "U+200B". @param {string} character */
export const codePointOf = (character) => `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;

/** Shows each invisible character by its code point, and removes the middle of a long line. @param {string} line */
export function visible(line) {
  const half = MAX_LINE_LENGTH / 2;
  const shown = line.length > MAX_LINE_LENGTH ? `${line.slice(0, half)}…${line.slice(-half)}` : line;
  return shown.replace(INVISIBLE, (character) => `<${codePointOf(character)}>`);
}

/** Counts terminal columns. A Korean, Chinese or Japanese character takes two columns. @param {string} text */
export const widthOf = (text) => [...text.normalize().replace(WIDE, "..")].length;

/** Rewrites the last line of the terminal. An empty text clears that line. @param {string} words */
export function progress(words) {
  const { stderr } = process;
  if (!stderr.isTTY) return;
  while (widthOf(words) >= (stderr.columns || 80)) words = words.slice(0, -1);
  stderr.cursorTo(0);
  stderr.write(words);
  stderr.clearLine(1);
}

/** `JSON.stringify` escapes only the first 32 control characters, so we escape the others. @param {unknown} value */
export function printJson(value) {
  const escaped = (/** @type {string} */ character) => `\\u${codePointOf(character).slice(2)}`;
  console.log(JSON.stringify(value).replace(/[\p{Cc}\p{Bidi_Control}]/gu, escaped));
}
