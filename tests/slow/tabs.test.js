// Saving across tabs, links and reloads. Each test loads the page many times.

import assert from "node:assert/strict";
import { test } from "node:test";
import { corridor, eventually, linkTo, open, SAMPLE_ANSWERS } from "../page/page.js";
import { firstLines, MINE, oldInputs, savedTexts, storingVersion2, withMine } from "../page/saved.js";

test("a reload returns to the tab's input, and a new visit to the latest, whatever an older tab chooses", async (t) => {
  const older = await open(t);
  await older.paste(corridor(3) + corridor(4));
  await older.minutes(3);
  const newer = await older.newTab();
  await newer.paste(MINE);
  await eventually(async () => (await newer.recents()).length, 2);
  await older.choose(2);
  await eventually(() => firstLines(older), ["Mine", "1 1 4"]);
  await older.reload();
  await older.sees("Route: 4 east");
  await newer.reload();
  await eventually(async () => (await firstLines(newer))[0], "Mine");
  assert.deepEqual([await newer.text(), await (await older.newTab()).text()], [MINE, MINE]);
});

test("when two tabs change the same input, both versions survive", async (t) => {
  const one = await withMine(t);
  await eventually(async () => (await one.recents()).length, 1);
  const other = await one.newTab();
  for (const [user, word] of [
    [one, "One "],
    [other, "Other "],
  ]) {
    await user.editor.press("ControlOrMeta+Home");
    await user.page.keyboard.type(word);
    await eventually(async () => (await savedTexts(user)).includes(word + MINE));
  }
  const third = await one.newTab();
  for (const word of ["One ", "Other "]) {
    await third.openRecent(`${word}Mine`);
    assert.equal(await third.text(), word + MINE);
  }
});

test("an input that was open for a long time is not the oldest when it is replaced", async (t) => {
  const user = await open(t, { prepare: storingVersion2(oldInputs(3)) });
  const other = await user.newTab();
  await other.openRecent("Old 2");
  await other.openRecent("Old 1");
  await eventually(() => firstLines(other), ["Old 1", "Old 2", "Old 0"]);
  await user.paste(MINE);
  await eventually(() => firstLines(user), ["Mine", "Old 0", "Old 1", "Old 2"]);
});

test("a duplicated tab's input stays when the first tab edits it", async (t) => {
  const user = await withMine(t);
  await eventually(() => savedTexts(user), [MINE]);
  // Like "Duplicate tab", this copies the tab's sessionStorage.
  const [duplicate] = await Promise.all([user.page.waitForEvent("popup"), user.page.evaluate(() => void open("."))]);
  await duplicate.getByText("Escaped in 5 minute(s).").first().waitFor();
  await user.editor.press("ControlOrMeta+Home");
  await user.page.keyboard.type("All ");
  await eventually(() => savedTexts(user), [`All ${MINE}`, MINE]);
});

test("if another tab has removed the input, replacing it saves it again", async (t) => {
  const user = await withMine(t);
  await eventually(() => savedTexts(user), [MINE]);
  const other = await user.newTab();
  await other.press("Recent inputs");
  await other.press("Remove");
  await eventually(() => savedTexts(user), []);
  await user.press("Clear");
  await user.sees("The previous input is in Recent inputs.");
  await eventually(() => savedTexts(user), [MINE]);
  await user.key("ControlOrMeta+z");
  await eventually(user.text, MINE);
});

test("typing changes one input, and goes on being saved where history calls are rationed", async (t) => {
  const ration = () => {
    const { replaceState } = history;
    let calls = 0;
    history.replaceState = (...values) => {
      if (++calls > 5) throw new DOMException("Too many calls", "SecurityError");
      replaceState.apply(history, values);
    };
  };
  const user = await open(t, { url: linkTo(MINE), prepare: (context) => context.addInitScript(ration) });
  await user.editor.press("ControlOrMeta+Home");
  await user.page.keyboard.type("Now all of this is ");
  await eventually(() => user.recents(), ["Now all of this is Mine Link · 1 dungeon · just now · currently open"]);
  assert.equal(await (await user.newTab()).text(), `Now all of this is ${MINE}`);
});

test("two edited links are both kept, and work pasted over a link is the user's own", async (t) => {
  const user = await open(t);
  for (const title of ["First", "Second"]) {
    await user.page.goto(linkTo(`${title}\n${corridor(2)}`));
    await eventually(user.text, new RegExp(`^${title}`));
    await user.editor.press("ControlOrMeta+Home");
    await user.page.keyboard.type("My ");
  }
  await user.paste(MINE);
  const rows = async () => (await user.recents()).map((row) => row.split(" · ")[0]);
  await eventually(rows, ["Mine Pasted", "My Second Link", "My First Link"]);
  assert.equal(await (await user.newTab()).text(), MINE);
});

test("Ctrl+Z after leaving a link does not put the link's text in place of the user's", async (t) => {
  const user = await withMine(t);
  await user.page.goto(linkTo(corridor(2)));
  await user.press("Back to my input");
  await user.minutes(5);
  await user.editor.press("ControlOrMeta+z");
  await user.minutes(2);
  await user.reload();
  await user.openRecent("Mine");
  assert.equal(await user.text(), MINE);
});

test("Back to my input returns to an edited link, to the sample and to an empty editor", async (t) => {
  const user = await withMine(t);
  async function visitLink() {
    await user.page.goto(linkTo(corridor(9)));
    await user.minutes(9);
    await user.press("Back to my input");
  }
  await user.page.goto(linkTo(corridor(2)));
  await user.minutes(2);
  await user.editor.press("ControlOrMeta+Home");
  await user.page.keyboard.type("Edited\n");
  await visitLink();
  await eventually(user.text, `Edited\n${corridor(2)}`);
  await user.openExample("The problem's sample");
  await visitLink();
  await eventually(user.answers, SAMPLE_ANSWERS);
  await user.press("Clear");
  await visitLink();
  await eventually(user.text, "");
});

test("the browser's Back leaves a link too, and a tab that began with a link offers no way back", async (t) => {
  const user = await withMine(t);
  await user.page.goto(linkTo(corridor(2)));
  await user.minutes(2);
  await user.page.goBack();
  await eventually(user.text, MINE);
  const fresh = await user.newTab(linkTo(corridor(2)));
  await fresh.sees("This came from a link.");
  assert.equal(await fresh.button("Back to my input").count(), 0);
});

test("an edit after a reload leaves no second version", async (t) => {
  const user = await withMine(t);
  await eventually(() => firstLines(user), ["Mine"]);
  await user.reload();
  await user.editor.press("ControlOrMeta+Home");
  await user.page.keyboard.type("All ");
  await eventually(() => firstLines(user), ["All Mine"]);
});

test("an input that is mended until it equals the sample is saved", async (t) => {
  const user = await open(t);
  const sample = await user.text();
  await user.paste(`?${sample}`);
  await eventually(() => savedTexts(user), [`?${sample}`]);
  await user.key("ControlOrMeta+Home");
  await user.key("Delete");
  await eventually(() => savedTexts(user), [sample]);
  assert.equal(await (await user.newTab()).text(), sample);
});
