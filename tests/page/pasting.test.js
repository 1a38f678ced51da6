import assert from "node:assert/strict";
import { test } from "node:test";
import { corridor, eventually, open, PHONE, SAMPLE_ANSWERS } from "./page.js";
import { savedTexts } from "./saved.js";

const FIRST = `${corridor(5)}0 0 0\n`;
const SECOND = `${corridor(3)}0 0 0\n`;

/** Moves the cursor with the keys, and pastes there. */
async function pasteAt(user, keys, text) {
  await user.copy(text);
  for (const key of [...keys, "ControlOrMeta+v"]) await user.editor.press(key);
}

test("an input that is pasted after another's 0 0 0, above it or into its last dungeon begins a new input", async (t) => {
  const user = await open(t);
  await user.paste(FIRST);
  const [end, home] = ["ControlOrMeta+End", "ControlOrMeta+Home"];
  for (const keys of [[end], [end, "ArrowLeft"], [home], [home, "ArrowDown", "ArrowRight"]]) {
    await pasteAt(user, keys, SECOND);
    await user.minutes(3);
    assert.equal(await user.text(), SECOND);
    await eventually(() => savedTexts(user), [SECOND, FIRST]);
    await user.key("ControlOrMeta+z");
    await user.minutes(5);
    assert.equal(await user.text(), FIRST);
  }
});

test("a phone's keyboard, which pastes without a paste event, follows the same rules", async (t) => {
  const user = await open(t, PHONE);
  for (const text of [FIRST, SECOND]) {
    await user.editor.tap();
    await user.page.keyboard.insertText(text);
    await eventually(user.text, text);
    await user.sees("Pasted a new input.");
  }
  await eventually(() => savedTexts(user), [SECOND, FIRST]);
});

test("a row pasted into the sample, a dungeon pasted before 0 0 0 and a note pasted after it are edits", async (t) => {
  const user = await open(t);
  const sample = await user.text();
  await user.copy("S#...");
  await user.editor.getByText("S....").click();
  for (const key of ["Home", "Shift+End", "ControlOrMeta+v"]) await user.key(key);
  await eventually(user.text, sample.replace("S....", "S#..."));
  await user.minutes(null);
  await user.paste(FIRST);
  await pasteAt(user, ["ControlOrMeta+End", "ArrowUp"], corridor(3));
  await pasteAt(user, ["ControlOrMeta+End"], "From 2024 10 12 seminar");
  const edited = [`${corridor(5)}${SECOND}From 2024 10 12 seminar`, sample.replace("S....", "S#...")];
  await eventually(() => savedTexts(user), edited);
});

test("a first paste replaces the sample, and a paste with the focus nowhere goes to the editor", async (t) => {
  const user = await open(t);
  await pasteAt(user, ["ControlOrMeta+Home", "ArrowDown"], corridor(3));
  await eventually(user.text, corridor(3));
  await user.key("ControlOrMeta+v");
  await eventually(user.text, corridor(3) + corridor(3));
  await user.page.getByRole("heading", { level: 1 }).click();
  await user.copy(corridor(4));
  await user.key("ControlOrMeta+v");
  await eventually(user.answers, ["Escaped in 4 minute(s)."]);
  await user.sees("Pasted a new input.");
});

test("answers can be selected with the mouse and copied", async (t) => {
  const user = await open(t);
  const [first, last] = await Promise.all(
    SAMPLE_ANSWERS.map((answer) => user.button(new RegExp(`^\\d ?${answer.slice(0, 7)}`)).boundingBox()),
  );
  await user.drag([first.x + 20, first.y + 14], [first.x + 100, first.y + 14], [last.x + 200, last.y + 14]);
  await user.key("ControlOrMeta+c");
  assert.equal(await user.clipboard(), SAMPLE_ANSWERS.join("\n"));
});
