// Guesses whether a text holds a dungeon. The page must decide at once where a paste goes, so it cannot wait for the
// parser, which runs in a worker. The guess never changes an answer: the parser still reads whatever becomes the input.

/** Three numbers, of which the first is not 0. */
const HEADER = /(?<!\d)0*[1-9]\d*([\s,;]+\d+){2}(?!\d)/;
/** Rock, open cells, spaces, and decoration such as the `>` of a quote. */
const UP_TO_A_LETTER = /[^a-z\d]*?/;
/** In a program's debug output, `S = 3`, `E: 2 3 4` and `S at (0, 0, 0)` are labels and not cells. */
const NOT_A_LABEL = /(?![se]\b[ \t]*([=:(\d]|[a-z]{2}))/;
/** The cells S and E, but not the first letters of a word such as "Escaped". */
const START_OR_EXIT = /[se]+(?![a-z])/;

const DUNGEON = new RegExp(HEADER.source + UP_TO_A_LETTER.source + NOT_A_LABEL.source + START_OR_EXIT.source, "i");
const TERMINATOR = /(?<!\d)0([\s,;]+0){2}(?!\d)/;

/** Turns full-width characters, such as `Ｓ` and `３`, into ASCII. @param {string} text */
const toAscii = (text) => text.normalize("NFKC");

/** Returns true if the text has three numbers, and then cells with an S or an E. @param {string} text */
export function holdsDungeon(text) {
  return DUNGEON.test(toAscii(text));
}

/** Returns true if the text holds a dungeon, and `0 0 0` somewhere after that dungeon. @param {string} text */
export function holdsWholeInput(text) {
  const ascii = toAscii(text);
  const start = ascii.search(DUNGEON);
  return start >= 0 && TERMINATOR.test(ascii.slice(start));
}
