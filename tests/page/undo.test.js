import assert from "node:assert/strict";
import { test } from "node:test";
import { corridor, eventually, generated, HOME, linkTo, open, SAMPLE_ANSWERS } from "./page.js";
import { firstLines, MINE, savedTexts, storage, withMine } from "./saved.js";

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

async function pressUntil(user, key, text) {
  for (let presses = 0; presses < 20 && (await user.text()) !== text; presses++) {
    const before = await user.text();
    await user.key(key);
    await eventually(async () => (await user.text()) !== before);
  }
  assert.equal(await user.text(), text);
}

test("Ctrl+Z goes back through whole inputs, and writes nothing", async (t) => {
  const user = await withMine(t);
  await user.press("Clear");
  await typeInSteps(user, TYPED);
  await user.generate();
  await eventually(async () => (await user.recents()).length, 3);
  const before = await storage(user);
  for (const text of [TYPED, "", MINE]) {
    await user.key(UNDO);
    await eventually(user.text, text);
  }
  await user.key(REDO);
  await user.key(REDO);
  await eventually(user.text, TYPED);
  assert.deepEqual(await storage(user), before);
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

test("where storage is refused, Ctrl+Z still brings back the previous input", async (t) => {
  const refuse = () => Object.defineProperty(window, "indexedDB", { value: undefined });
  const user = await withMine(t, { prepare: (context) => context.addInitScript(refuse) });
  await user.press("Clear");
  await user.key(UNDO);
  await eventually(user.text, MINE);
});

test("neither strokes nor replaced inputs keep copies of the text in memory", async (t) => {
  const SIZE = 1_000_000;
  const large = (title) => `${title}\n${generated("open", 1, 9, 20)}${`${"x".repeat(999)}\n`.repeat(SIZE / 1000)}`;
  const user = await open(t);
  const session = await user.page.context().newCDPSession(user.page);
  async function heapAfter(action, times) {
    for (let time = 0; time < times; time++) await action(time);
    await user.solved();
    await user.recents();
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
    return usedSize + backingStorageSize;
  }
  async function openFile(time) {
    await user.dropFile(user.editor, `${time}.in`, large(`File ${time}`));
    await user.sees(`Opened ${time}.in`);
  }
  const level = user.grid(1, 9, 20);
  const stroke = async () => user.drag(await level.point(4.5, 0.5), await level.point(4.5, 19.5));

  const atFirst = await heapAfter(openFile, 2);
  const afterFiles = await heapAfter((time) => openFile(2 + time), 8);
  assert.ok(afterFiles - atFirst < 4 * SIZE, `8 files took ${afterFiles - atFirst} bytes`);
  await user.press("Edit");
  const atFirstStroke = await heapAfter(stroke, 2);
  const afterStrokes = await heapAfter(stroke, 9);
  assert.match(await user.text(), /#{20}/);
  assert.ok(afterStrokes - atFirstStroke < 4 * SIZE, `9 strokes took ${afterStrokes - atFirstStroke} bytes`);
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

test("an edit after a reload leaves no second version", async (t) => {
  const user = await withMine(t);
  await eventually(() => firstLines(user), ["Mine"]);
  await user.reload();
  await user.editor.press("ControlOrMeta+Home");
  await user.page.keyboard.type("All ");
  await eventually(() => firstLines(user), ["All Mine"]);
});

test("if another tab has removed the input, leaving it says so, and Ctrl+Z saves it again", async (t) => {
  const user = await withMine(t);
  await eventually(() => savedTexts(user), [MINE]);
  const other = await user.newTab();
  await other.press("Recent inputs");
  await other.press("Remove");
  await eventually(() => savedTexts(user), []);
  await user.press("Clear");
  await user.sees("The input that you left is no longer in Recent inputs.");
  await user.key(UNDO);
  await eventually(() => savedTexts(user), [MINE]);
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
});

test("Back to my input returns to an edited link, to the sample and to an empty editor", async (t) => {
  const user = await withMine(t);
  async function visitLink() {
    await user.page.goto(linkTo(corridor(9)));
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
