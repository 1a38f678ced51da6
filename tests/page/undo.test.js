import assert from "node:assert/strict";
import { test } from "node:test";
import { corridor, eventually, HOME, linkTo, open, PHONE } from "./page.js";
import { firstLines, MINE, pressUntil, savedTexts, storage, withMine } from "./saved.js";

const UNDO = "ControlOrMeta+z";
const REDO = "ControlOrMeta+Shift+z";
const TYPED = "1 2 4\nS...\n...E\n";

/** Moving the cursor after each line makes that line a step of its own in the history. */
async function typeInSteps(user, text) {
  for (const line of text.trimEnd().split("\n")) {
    await user.page.keyboard.type(`${line}\n`);
    await user.key("ArrowLeft");
    await user.key("ArrowRight");
  }
}

async function pressOnce(user, key, text) {
  await user.key(key);
  await eventually(user.text, text);
}

const toastButton = (user, label) => user.page.getByRole("status").getByRole("button", { name: label });

/** Each entry has an action that replaces the input, and the message that the page then shows. */
const REPLACEMENTS = [
  [(user) => user.paste(corridor(2)), "Pasted a new input."],
  [(user) => user.openFile("other.in", corridor(3)), "Opened other.in."],
  [(user) => user.generate(), "Generated an input."],
  [(user) => user.openExample("The wave"), "Opened “The wave”."],
  [(user) => user.press("Clear"), "Cleared the input."],
  [(user) => user.editor.press("ControlOrMeta+a").then(() => user.key("x")), "Began a new input."],
  [(user) => user.page.goto(linkTo(corridor(4))), "This came from a link."],
];

test("Ctrl+Z takes back every kind of replacement, Redo repeats it, and the list has both inputs", async (t) => {
  const user = await withMine(t);
  const replacements = [];
  for (const [replace, message] of REPLACEMENTS) {
    await replace(user);
    await user.sees(message);
    const replacement = await user.copiedText();
    replacements.push(replacement);
    await pressOnce(user, UNDO, MINE);
    await user.key(REDO);
    await user.sees("Reopened the next input.");
    assert.equal(await user.copiedText(), replacement);
    await pressOnce(user, UNDO, MINE);
  }
  await eventually(() => savedTexts(user), [MINE, ...replacements.filter(Boolean)].sort());
  await pressOnce(user, REDO, corridor(4));
  await user.reload();
  assert.equal(await user.text(), corridor(4));
  await user.openRecent("Mine");
  assert.equal(await user.text(), MINE);
});

test("on a phone, each message that the input was replaced has an Undo button in view", async (t) => {
  const user = await withMine(t, PHONE);
  const longName = [(user) => user.openFile(`${"long name ".repeat(20)}.in`, corridor(6)), "Opened long name"];
  // A link has "Back to my input" instead.
  for (const [replace, message] of [...REPLACEMENTS.slice(0, -1), longName]) {
    await replace(user);
    await user.sees(message);
    // An example scrolls the page down to the drawing.
    if (message.includes("The wave")) await user.page.evaluate(() => scrollTo(0, 0));
    assert.ok(await user.isInView(toastButton(user, "Undo")), message);
    await toastButton(user, "Undo").tap();
    await eventually(user.text, MINE);
  }
  await toastButton(user, "Redo").click();
  await eventually(user.text, corridor(6));
  await toastButton(user, "Undo").dblclick({ delay: 100 });
  await user.recents();
  assert.equal(await user.text(), MINE, "a double click goes back one step");
  await user.editor.press("#");
  assert.equal(await toastButton(user, "Redo").count(), 0, "an edit takes the button away");
});

test("Ctrl+Z goes back through whole inputs, and saves no new version", async (t) => {
  const user = await withMine(t);
  await user.press("Clear");
  await typeInSteps(user, TYPED);
  await user.generate();
  await user.sees("Generated an input.");
  // The list opens only after all waiting saves have ended.
  assert.equal((await user.recents()).length, 3);
  const versions = () => storage(user).then(({ summaries, texts }) => [summaries.map(({ key }) => key), texts]);
  const before = await versions();
  for (const text of [TYPED, "", MINE]) await pressOnce(user, UNDO, text);
  await user.key(REDO);
  await user.key(REDO);
  await eventually(user.text, TYPED);
  await user.recents();
  assert.deepEqual(await versions(), before);
});

test("a typed input stays whole when Ctrl+Z goes back past its start", async (t) => {
  const user = await withMine(t);
  await user.key("ControlOrMeta+a");
  await typeInSteps(user, TYPED);
  await pressUntil(user, UNDO, MINE);
  await eventually(() => savedTexts(user), [TYPED, MINE]);
  await user.key(REDO);
  await eventually(user.text, TYPED);
});

test("one Ctrl+Z too many loses neither an input nor its undone edits", async (t) => {
  const user = await withMine(t);
  await user.paste(corridor(2));
  await typeInSteps(user, TYPED);
  await pressUntil(user, UNDO, MINE);
  await eventually(() => savedTexts(user), [corridor(2), corridor(2) + TYPED, MINE]);
  await pressUntil(user, REDO, corridor(2) + TYPED);
});

test("Ctrl+Z says so if the previous input was removed, and then goes past it", async (t) => {
  const user = await withMine(t);
  await user.paste(corridor(2));
  await user.paste(corridor(3));
  await user.press("Recent inputs");
  await user.button("Remove").nth(1).click();
  await user.key("Escape");
  await user.key(UNDO);
  await user.sees("The previous input is no longer in Recent inputs.");
  await user.key(UNDO);
  await eventually(user.text, MINE);
});

test("where storage is refused, the page says so, and Ctrl+Z still brings back the previous input", async (t) => {
  const refuse = () => Object.defineProperty(window, "indexedDB", { value: undefined });
  const user = await withMine(t, { prepare: (context) => context.addInitScript(refuse) });
  await user.sees("not saving your inputs");
  await user.press("Clear");
  await user.key(UNDO);
  await eventually(user.text, MINE);
});

test("Back to my input opens what this tab showed before the link, also after a reload and a second link", async (t) => {
  const user = await withMine(t);
  const other = await user.newTab();
  await other.paste(corridor(7));
  await eventually(async () => (await savedTexts(other)).length, 2);
  for (const minutes of [2, 3]) {
    await user.page.goto(linkTo(corridor(minutes)));
    await user.minutes(minutes);
  }
  await user.reload();
  await user.press("Back to my input");
  await eventually(user.text, MINE);
  assert.equal(user.page.url(), HOME);
  await eventually(async () => (await firstLines(user))[0], "Mine");
  assert.equal(await (await user.newTab()).text(), MINE, "the next visit opens the user's input, and not the link");
});

test("a paste wins over a file that is still being read", async (t) => {
  const user = await open(t);
  await user.page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (job) {
      if (job.name === "readFile") window.finishReading = () => postMessage.call(this, job);
      else postMessage.call(this, job);
    };
  });
  await user.openFile("slow.in", corridor(2));
  await user.paste(MINE);
  await user.page.waitForFunction(() => window.finishReading);
  await user.page.evaluate(() => window.finishReading());
  await user.sees("slow.in was not opened");
  assert.equal(await user.text(), MINE);
});
