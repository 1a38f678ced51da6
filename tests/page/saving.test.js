// The rules of saving and pasting, without a browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { differences } from "../../www/model/differences.js";
import { SAMPLE } from "../../www/model/examples.js";
import { InputDocument } from "../../www/model/saving.js";
import { replacesWholeText } from "../../www/panels/editor/pasting.js";
import { inputsToEvict } from "../../www/storage/inputs.js";

/** Returns the places in `lengths` of the inputs that are deleted. */
function evicted(newLength, lengths) {
  const saved = lengths.map((length, key) => ({ length, key }));
  return inputsToEvict(newLength, saved).map(({ key }) => key);
}

test("the least recently used input is deleted past 50 inputs or 200 MB", () => {
  assert.deepEqual(evicted(10, Array(49).fill(10)), []);
  assert.deepEqual(evicted(10, Array(51).fill(10)), [49, 50]);
  assert.deepEqual(evicted(50e6, [50e6, 50e6, 50e6]), []);
  assert.deepEqual(evicted(10, [50e6, 50e6, 50e6, 50e6]), [3]);
});

test("an input that does not fit is deleted alone, and older, smaller inputs stay", () => {
  assert.deepEqual(evicted(10, [60e6, 60e6, 30e6, 60e6, 10, 10]), [3]);
});

test("an empty text and the unedited sample are not worth saving", () => {
  const isWorthSaving = (text, key) => new InputDocument({ origin: "Typed", key }).isWorthSaving(text);
  for (const text of ["", "  \n\n", SAMPLE]) assert.equal(isWorthSaving(text), false, text);
  for (const text of ["1 1", "My notes", `${SAMPLE}\n`]) assert.equal(isWorthSaving(text), true, text);
  assert.equal(isWorthSaving(SAMPLE, "the key of an edited version"), true);
});

test("texts are told apart by the lines in which they differ", () => {
  const texts = ["S...\n...E", "S...\n.#.E", "S#..\n...E", "S#..\n...E\n0 0 0"];
  const show = ({ line, before, character, after }) => `${line}: ${before}[${character}]${after}`;
  assert.deepEqual(
    texts.map((text) => differences(text, texts).map(show)),
    [
      ["1: S[.]..", "2: .[.].E"],
      ["1: S[.]..", "2: .[#].E"],
      ["1: S[#]..", "2: ...E[]"],
      ["1: S[#]..", "2: ...E[\n]"],
    ],
  );
});

const DUNGEON = "1 1 3\nS.E\n";
const WHOLE_INPUT = `${DUNGEON}0 0 0\n`;
const TWO_DUNGEONS = "1 1 2\nSE\n\n2 2 3\nS..\n##.\n\n###\nE..\n";
const replacesAt = (pasted, text, cursor) => replacesWholeText(pasted, text, { from: cursor, to: cursor });

test("a whole input replaces the text wherever it is pasted, except just after the last dungeon", () => {
  const lastCell = TWO_DUNGEONS.trimEnd().length;
  for (const text of [TWO_DUNGEONS, `${TWO_DUNGEONS}0 0 0\n`, `${TWO_DUNGEONS}0 0 0\nMy notes`]) {
    for (let cursor = 0; cursor <= text.length; cursor++) {
      const isAfterLastDungeon = cursor === lastCell || cursor === lastCell + 1;
      assert.equal(replacesAt(WHOLE_INPUT, text, cursor), !isAfterLastDungeon, `${cursor} in ${JSON.stringify(text)}`);
    }
  }
});

test("a dungeon without 0 0 0 is inserted above the 0 0 0, and replaces the text below it", () => {
  const text = `${TWO_DUNGEONS}0 0 0\n`;
  const cursors = [0, TWO_DUNGEONS.length, text.length - 1, text.length];
  assert.deepEqual(
    cursors.map((cursor) => replacesAt(DUNGEON, text, cursor)),
    [false, false, true, true],
  );
});

test("a dungeon replaces the sample, but a row or a note never replaces anything", () => {
  assert.equal(replacesAt(DUNGEON, SAMPLE, 6), true);
  assert.equal(replacesAt("S#...", SAMPLE, 6), false);
  assert.equal(replacesAt("From 2024 10 12 seminar", WHOLE_INPUT, WHOLE_INPUT.length), false);
});
