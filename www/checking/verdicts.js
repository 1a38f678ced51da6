// The verdicts on a program's output. Choosing one shows that dungeon with its true path.

import { difference } from "../difference.js";
import { byId, make } from "../elements.js";
import { update } from "../state.js";
import { counted, number } from "../words.js";

/** @typedef {ReturnType<typeof import("../solving/jobs.js").judge>} Judgement */

const VERDICTS = { right: "✓ Right", format: "≈ Wrong format", wrong: "✗ Wrong", missing: "– Missing" };
const LONGEST_LINE = 120;
const MOST_EXTRA = 20;

/**
 * @param {Judgement | null} judgement
 * @param {string} [note] in its place
 */
export function showVerdicts(judgement, note = "") {
  const { listed = [], extra = [], suspects = [] } = judgement ?? {};
  byId("verdict-summary").textContent = judgement ? summary(judgement) : note;
  byId("suspects").replaceChildren(...suspects.map(({ message }) => make("li", {}, message)));
  byId("verdicts").replaceChildren(...extra.slice(0, MOST_EXTRA).map(toExtraRow), ...listed.map(toRow));
}

/** @param {Judgement} judgement */
function summary({ accepted, right, count, extra }) {
  const score = `${number(right)} of ${number(count)} right`;
  if (accepted) return `Accepted: ${score}.`;
  return `Not accepted: ${score}${extra.length ? `, and ${counted(extra.length, "extra line")}` : ""}.`;
}

/** @param {string} line */
function toExtraRow(line) {
  const quoted = make("samp", {}, line.slice(0, LONGEST_LINE) || "(an empty line)");
  return make("li", {}, make("p", {}, make("span", {}, "Belongs to no dungeon "), make("b", {}, "+ Extra"), quoted));
}

/** @param {Judgement["listed"][number]} found */
function toRow({ index, verdict, expected, got }) {
  const choose = () => {
    update({ chosen: index, view: "levels" });
    byId("viewer").scrollIntoView({ block: "nearest" });
  };
  const name = make("span", {}, `Dungeon ${index + 1} `);
  const button = make("button", { className: verdict, onclick: choose }, name, make("b", {}, VERDICTS[verdict]));
  if (verdict !== "right") {
    const yours = got?.slice(0, LONGEST_LINE);
    button.append(make("samp", {}, " expected ", ...marked(expected, yours ?? expected)));
    if (yours !== undefined) button.append(make("samp", {}, " yours    ", ...marked(yours, expected)));
  }
  return make("li", {}, button);
}

/**
 * A line, with the part in which it differs from another marked.
 * @param {string} line
 * @param {string} other
 */
function marked(line, other) {
  if (line === other) return [line];
  const { from, to } = difference(line, other);
  return [line.slice(0, from), make("mark", {}, line.slice(from, to)), line.slice(to)];
}
