import assert from "node:assert/strict";
import { test } from "node:test";
import { checkup, format, parse, solve, test_set } from "dungeon-escape";
import { judge, makeTests } from "../../www/worker/judging.js";
import { simulate } from "../package/simulated.js";
import { corridor, eventually, open, PHONE } from "./page.js";

const RIGHT = "Escaped in 11 minute(s).\nTrapped!\n";

async function checking(t, text, options) {
  const user = await open(t, options);
  if (text) await user.paste(text);
  await user.press("Check my program");
  return user;
}

const verdictOf = (user) => () => user.page.locator("#verdict").textContent();

const hintsOf = (user) => user.page.getByRole("list", { name: "Likely mistakes" });
const nextStepOf = (user) => user.page.getByRole("region", { name: "Next step" });
const outputOf = (habits, input = checkup()) => simulate(habits)(parse(input).dungeons).output;

test("a student corrects a named mistake, runs the same file again, and goes on to the full test", async (t) => {
  const user = await checking(t, null, { viewport: { width: 1366, height: 768 } });
  const first = await user.download("Download the check-up");
  assert.deepEqual([first.name, String(first.content)], ["check-up.in", checkup()]);
  await user.output.fill(`debug\n${outputOf("counts-cells")}`);
  await user.sees(/one that counts/);
  await user.sees("run it on check-up.in again");
  for (const part of [user.page.locator("#verdict"), nextStepOf(user), user.button("Copy the failing input")]) {
    await eventually(() => user.isInView(part));
  }
  assert.equal(await nextStepOf(user).getByRole("button").count(), 0);

  // Nothing of an earlier output is remembered, whatever that output was.
  await user.output.fill(checkup());
  await user.sees("Paste what your program printed, not its input or its source code.");
  assert.equal(await user.page.locator("#judgement li, #smallest:visible").count(), 0);
  await user.press("Clear the output");
  assert.equal(await user.page.locator("#check-note").textContent(), "");
  await user.output.fill(solve(checkup()));
  await eventually(verdictOf(user), /^Accepted/);
  assert.equal(await user.page.locator("#judgement li").count(), 0);

  const { name, content } = await user.download("Download the full test");
  assert.deepEqual(
    [checkup(), content].flatMap((input) => parse(input).dungeons),
    test_set().flatMap(({ input }) => parse(input).dungeons),
  );
  await user.sees(`./a.out < ${name} > out.txt`);
  await eventually(() => user.isInView(user.page.getByText("A wrong program may never end")));
  await user.output.fill(solve(checkup()));
  await user.sees("Is this one whole output for full-test.in?");
  await user.openFile("out.txt", solve(content), "open the output");
  await user.sees("Submit your program.");
  await user.button("Download the test with sides of 100").waitFor();
});

test("a hint links to its lesson, and the input and the output are still there afterwards", async (t) => {
  const user = await checking(t);
  await user.press("Copy the check-up");
  await eventually(user.clipboard, checkup());
  for (const [output, link, search] of [
    [outputOf("depth-first"), "Watch depth-first search go wrong", "depth-first"],
    [solve(checkup()).split("\n").slice(0, 5).join("\n"), "Watch late marking go wrong", "late-marking"],
  ]) {
    await user.output.fill(output);
    await user.button(link).waitFor();
    const verdict = await verdictOf(user)();
    await user.press(link);
    await eventually(() => user.page.url().includes(`search=${search}`));
    await user.press("Back to my input");
    await user.press("Check my program");
    await eventually(verdictOf(user), verdict);
    assert.equal(await user.output.inputValue(), output);
  }
});

test("each fault of the output is said once, with what cannot be seen by its code point", async (t) => {
  const user = await checking(t, `${[2, 3, 4].map(corridor).join("")}0 0 0\nMy notes`);
  const reworded = (minutes) => `Escaped in ${minutes} minutes.\n`;
  await user.output.fill(`<b>debug\u202E\n${[2, 3, 4].map(reworded).join("")}`);
  await eventually(verdictOf(user), /every result is right/);
  const faults = user.page.getByRole("list", { name: "Faults of the output" });
  assert.deepEqual(await faults.locator("mark").allTextContents(), ["<b>debug<U+202E>", "s"]);
  assert.match(await faults.getByRole("listitem").last().textContent(), /^Line 8 of the input/);

  await user.output.fill(`Escaped in 9 minute(s).\u200B${"!".repeat(500)}`);
  await user.sees("the smallest that fails");
  const shown = await user.page.locator("#smallest samp").last().textContent();
  assert.ok(shown.includes("<U+200B>") && shown.length < 200, shown);
});

test("it leads with the smallest dungeon that fails, drawn, and copies it with the dungeon before", async (t) => {
  const user = await checking(t, [9, 8, 3, 5].map(corridor).join(""));
  await user.output.fill("Trapped!\nEscaped in 8 minute(s).\nTrapped!\nTrapped!\n");
  await user.sees("Dungeon 3 is the smallest that fails.");
  await user.sees("Route: 3 east");

  await user.choose(4);
  await user.sees("Route: 5 east");
  await user.press("Show the drawing");
  await user.sees("Route: 3 east");

  await user.press("Copy the failing input");
  await eventually(user.clipboard, `${corridor(8)}\n${corridor(3)}\n0 0 0\n`);
  await user.sees("The copy includes the dungeon before");
  assert.equal((await user.answers()).length, 4);

  // This output has a suspect, but the page names suspects only on the check-up.
  await user.output.fill("Trapped!\n".repeat(4));
  await eventually(verdictOf(user), /4 wrong/);
  assert.match(await hintsOf(user).textContent(), /^Trace your program[^.]*\.$/);
  await nextStepOf(user).getByRole("button", { name: "Download the check-up" }).waitFor();
});

test("a second paste replaces the first, and no verdict stands while it is judged", async (t) => {
  const user = await checking(t);
  const paste = (text) => user.copy(text).then(() => user.output.press("ControlOrMeta+v"));
  await paste("Trapped!\nTrapped!\n");
  await eventually(verdictOf(user), /^Not accepted/);
  await paste(RIGHT);
  await eventually(verdictOf(user), /^Accepted/);
  await user.button("Download the check-up").waitFor();
  await paste("");
  await eventually(verdictOf(user), /no answer/);
  await user.press("Clear the output");
  await eventually(verdictOf(user), "");
  assert.equal(await user.output.inputValue(), "");
  await user.holdWorkers();
  await paste("Trapped!\n");
  await eventually(verdictOf(user), "Judging…");
});

test("an output can be opened or dropped, in PowerShell's encoding too, and an empty one gets a word", async (t) => {
  const user = await checking(t);
  await user.openFile("out.txt", Buffer.from(`\uFEFF${RIGHT.replaceAll("\n", "\r\n")}`, "utf16le"), "open the output");
  await eventually(verdictOf(user), /^Accepted/);
  await user.dropFile(user.output, "out.txt", "Trapped!\nTrapped!\n");
  await eventually(verdictOf(user), /^Not accepted/);
  await user.dropFile(user.output, "out.txt", "");
  await eventually(verdictOf(user), /no answer/);
  assert.match(await user.text(), /^3 4 5/);
});

test("commands name the input's file, in the chosen language, and can be copied; a reload keeps them", async (t) => {
  const user = await checking(t, `A title\n${corridor(2)}`);
  const { name, content } = await user.download("input.in");
  assert.equal(String(content), `${corridor(2)}\n0 0 0\n`);
  await user.press("Copy the command for Windows");
  await eventually(user.clipboard, `cmd /c "a.exe < ${name} > out.txt"`);

  await user.press("Copy the check-up");
  await user.press("Python");
  await user.output.fill(solve(checkup()));
  await user.reload();
  await eventually(verdictOf(user), /^Accepted/);
  await user.sees("python3 sol.py < check-up.in");
  await user.press("Copy the command for Mac and Linux");
  await eventually(user.clipboard, "python3 sol.py < check-up.in > out.txt");
  await user.page.getByText("In an IDE").click();
  await user.sees('sys.stdin = open("check-up.in")');
});

test("pasted answers go to the output wherever the focus is, and a pasted dungeon is still an input", async (t) => {
  const user = await checking(t);
  await user.copy(RIGHT);
  await user.slider.press("ControlOrMeta+v");
  await eventually(verdictOf(user), /^Accepted/);
  await user.paste("Trapped!\nTrapped!\n");
  await eventually(verdictOf(user), /^Not accepted/);
  assert.match(await user.text(), /^3 4 5/);
  await user.paste(corridor(2));
  await user.minutes(2);
  await user.copy("1,1,4\nS..E");
  await user.slider.press("ControlOrMeta+v");
  await user.minutes(3);

  // The output is kept when the input changes, and is judged against the new input.
  await user.sees("1 answer more than there are dungeons");
  assert.equal(await user.output.inputValue(), "Trapped!\nTrapped!\n");
  await user.paste("1 1 2\nS?");
  await eventually(verdictOf(user), "Nothing can be judged while line 2 of the input has an error.");
});

test("on a phone, the result of Copy is in view", async (t) => {
  const user = await checking(t, null, PHONE);
  await user.output.fill(RIGHT);
  await user.sees("Run the check-up too");
  await user.press("Copy the check-up");
  await eventually(() => user.isInView(user.page.getByText("Copied the check-up.")));
});

const TRACE = /^Trace your program/;
const STOPS = /^The answers are right, and then they stop/;
const NO_ANSWER = /may have crashed or hung before it flushed/;

/** Each row has the habits, the test that fails, the suspect, the hint, and the most cells of the dungeon shown. */
const FAULTY = [
  ["counts-cells", "checkup", /one that counts/, TRACE, 4],
  ...["up", "down", "north", "south", "west", "east"].map((way) => [
    `never-${way}`,
    "checkup",
    RegExp(`never moves ${way}`),
    TRACE,
    4,
  ]),
  ["depth-first", "checkup", /takes the first route/, /too high by an even number/, 105],
  ["stale-visited", "checkup", /keeps visited/, TRACE, 4],
  ["stale-answer", "checkup", /keeps the answer/, TRACE, 4],
  ["one-dungeon", "checkup", /stops before the input ends/, STOPS, 105],
  ["no-trapped", "checkup", /^$/, /no way out have no answer/, 4],
  ["never-back", "checkup", /^$/, TRACE, 140],
  ["exit-in-other-row", "checkup", /^$/, TRACE, 4],
  ["exit-on-last-level", "checkup", /assumes where/, TRACE, 4],
  ["crashes-outside", "checkup", /steps outside/, STOPS, 56],
  ["never-marks", "checkup", /^$/, STOPS, 105],
  ["short-rows", "checkup", /^$/, STOPS, 1710],
  ...["crashes-outside", "never-marks", "short-rows", "waits-for-a-key"].map((habit) => [
    `${habit} buffers`,
    "checkup",
    /^$/,
    NO_ANSWER,
    0,
  ]),
  ["small-infinity", "full", /^$/, TRACE, 27_000],
  ["marks-late", "full", /^$/, /late marking/, 4500],
  ["marks-late buffers", "full", /^$/, /late marking/, 4500],
];

const tests = makeTests(30);

test("each faulty program fails one of the two tests, with a true hint and a small dungeon", () => {
  for (const [row, [habits, failedTest, suspect, hint, maxCells]] of FAULTY.entries()) {
    // A wrong result must be found whatever the wording is.
    const run = (input) => judge(input, outputOf(row % 3 === 0 ? `${habits} wording` : habits, input));
    if (failedTest === "full") assert.ok(run(tests.checkup).hasRightResults, habits);
    const { suspects, advice, failing } = run(tests[failedTest]);
    if (failedTest === "checkup") assert.match(suspects.map(({ message }) => message).join("|"), suspect, habits);
    assert.match(advice, hint, habits);
    const cells = failing ? parse(failing.input).dungeons.at(-1).cells.length : 0;
    assert.ok(cells <= maxCells && cells > 0 === maxCells > 0, `${habits}: it shows ${cells} cells`);
  }
});

test("a right program has right results, whatever its IDE adds, and is not judged by another input's output", () => {
  // These dungeons fill more than one output buffer, so the pause lands inside an answer.
  const input = format(parse(tests.full).dungeons.slice(0, 400));
  for (const habits of ["none", "wording", "pauses", "in-pycharm"]) {
    const { hasRightResults, accepted, advice } = judge(input, outputOf(habits, input));
    assert.deepEqual([hasRightResults, accepted, advice], [true, habits === "none", null], habits);
  }
  assert.match(judge(checkup(), outputOf("reads-a-file")).summary, /The output has 2 answers for \d+ dungeons/);
  assert.equal(judge(checkup(), solve(input)).failing, null);
});
