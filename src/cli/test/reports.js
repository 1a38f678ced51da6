// Finds the useful part of what a compiler or a crashing program wrote: the error, and the student's line.

/** These warnings are often on the faulty line, and right programs seldom get them. */
const TELLING_WARNING =
  /\[-W(parentheses|int-in-bool-context|empty-body|misleading-indentation|return-type|infinite-recursion)\]/;
const MAX_MESSAGES = 3;

/** A compiler's message begins with a place, or with "error" or "warning". The lines after it quote the code. */
const MESSAGE_START = /^(?=\S.*:\d+:|\S.*: (?:In|At) |In file included|error\b|warning\b)/m;
/** A place looks like `sol.cpp:12`, or like Python's `sol.py", line 12`. */
const PLACE = /([^\s"(/\\]+\.(?:c|cc|cpp|cxx|c\+\+|java|py|[cm]?js|rs))(?::|", line )(\d+)/i;
const LIBRARY =
  /\/usr\/(include|lib)|\/lib\/python|\\Lib\\|java\.base\/|\/include\/c\+\+\/|dungeon-escape-launcher|\/rustc\/|sanitizer_|\/asan\/|sysdeps\/|csu\//;
const COMPILE_ERROR = /(^|: )(fatal )?error\b|undefined ref/;
const RUNTIME_ERROR = /error\b|exception\b|panicked|terminate called|what\(\)|assertion|stack smashing|overflow/i;

/** Only the path can show that a place is in a library. The rest of the line may quote any code. @param {string} line */
const isStudentsPlace = (line) => PLACE.test(line) && !LIBRARY.test(line.split(/:\d|", line /)[0]);

/** @param {string} text */
const splitMessages = (text) => text.split(MESSAGE_START).map((message) => message.trimEnd());

/** @param {string} text all that the compiler printed */
export function tellingWarnings(text) {
  const warnings = splitMessages(text).filter((message) => TELLING_WARNING.test(message));
  return warnings.slice(0, MAX_MESSAGES);
}

/** If an error is inside a template, another message gives the student's line that uses it. @param {string} text */
export function firstErrors(text) {
  const isError = (/** @type {string} */ message) =>
    COMPILE_ERROR.test(message) || (/required from here|requested here/.test(message) && isStudentsPlace(message));
  return splitMessages(text).filter(isError).slice(0, MAX_MESSAGES).join("\n") || text;
}

/**
 * Shortens a long report to the lines that name the error or a place in the student's code.
 * @param {string} stderr
 */
export function crashExcerpt(stderr) {
  // AddressSanitizer ends with a map of the memory, and a legend that names every kind of error.
  const lines = stderr.split("Shadow bytes around")[0].trimEnd().split(/\r?\n/);
  // After a place, Python and Node quote the code, and Rust gives the message.
  const followsPlace = (/** @type {number} */ index) =>
    isStudentsPlace(lines[index - 1] ?? "") && !/^\s*(at |#\d|$)/.test(lines[index]);
  const useful = lines.filter(
    (line, index) => RUNTIME_ERROR.test(line) || isStudentsPlace(line) || followsPlace(index),
  );
  return lines.length > 10 && useful.length > 0 ? [...new Set(useful)].join("\n") : lines.join("\n");
}

/**
 * Returns the student's line that a report names, as "sol.py:12", or null.
 * @param {string} report
 * @param {string} source the first word after `test`. If this word is the file, we can give a name with spaces in full.
 */
export function placeIn(report, source) {
  const lines = report.split("\n").filter(isStudentsPlace);
  // Python lists the innermost call last, and the others list it first.
  const [, file, line] = PLACE.exec(lines.at(report.includes("Traceback (") ? -1 : 0) ?? "") ?? [];
  return file ? `${source.endsWith(file) ? source : file}:${line}` : null;
}
