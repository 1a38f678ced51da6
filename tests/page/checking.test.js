import assert from "node:assert/strict";
import { test } from "node:test";
import { checkup, parse, solve, test_set } from "dungeon-escape";
import { simulate } from "../package/simulated.js";
import { corridor, eventually, open, PHONE, SEED, seeded } from "./page.js";

const RIGHT = "Escaped in 11 minute(s).\nTrapped!\n";

async function checking(t, text, options) {
  const user = await open(t, options);
  if (text) await user.paste(text);
  await user.press("Check my program");
  return user;
}

const verdictOf = (user) => () => user.page.locator("#verdict").textContent();

test("the check-up is copied and becomes the input, and a mistake is named", async (t) => {
  const user = await checking(t);
  await user.press("Copy the check-up");
  await eventually(user.clipboard, checkup());
  await user.output.fill(solve(checkup()).replace(/\d+/g, (minutes) => Number(minutes) + 1));
  await user.sees(/one that counts/);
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

test("it leads with the smallest dungeon that fails, drawn, and offers it alone", async (t) => {
  const user = await checking(t, [9, 8, 3, 5].map(corridor).join(""));
  await user.output.fill("Trapped!\nEscaped in 8 minute(s).\nTrapped!\nTrapped!\n");
  await user.sees("Dungeon 3 is the smallest that fails.");
  await user.sees("Route: 3 east");

  const verdicts = user.page.getByRole("list", { name: "Verdicts" });
  assert.deepEqual(
    await verdicts.getByRole("button").evaluateAll((rows) => rows.map((row) => row.tabIndex)),
    [0, -1, -1],
  );
  await verdicts.getByRole("button").first().press("ArrowDown");
  await user.sees("Route: 5 east");

  const { name, content } = await user.download("Download this dungeon alone");
  assert.equal(String(content), `${corridor(3)}\n0 0 0\n`);
  await eventually(user.answers, ["Escaped in 3 minute(s)."]);
  await user.sees(`./a.out < ${name} > out.txt`);
  assert.equal(await user.output.inputValue(), "");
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
  await user.sees("no answer at all");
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
  await eventually(verdictOf(user), /missing/);
  assert.match(await user.text(), /^3 4 5/);
});

test("commands name only a saved file, in the chosen language, and a reload keeps them and the runs", async (t) => {
  const user = await checking(t);
  await user.press("Copy the check-up");
  assert.doesNotMatch(await user.page.locator("#check").innerText(), /\.in\b/);
  await user.download("download the input");
  await user.press("Python");
  await user.output.fill(solve(checkup()));
  await user.reload();
  await eventually(verdictOf(user), /^Accepted/);
  await user.sees("python3 sol.py < check-up.in > out.txt");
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
});

test("on a phone, the result of Copy is in view", async (t) => {
  const user = await checking(t, null, PHONE);
  await user.output.fill(RIGHT);
  await user.sees("Many wrong programs pass this input too.");
  await user.press("Copy the check-up");
  await eventually(() => user.isInView(user.page.getByText("Copied the check-up.")));
});

test("an output for an earlier input is kept, and said to be so", async (t) => {
  const user = await checking(t);
  const warning = user.page.getByText("The input has changed");
  await user.output.fill(RIGHT);
  await user.paste("1 1 2 SE");
  await warning.waitFor();
  assert.equal(await user.output.inputValue(), RIGHT);
  await user.output.fill("Trapped!");
  await warning.waitFor({ state: "hidden" });
  await user.paste("1 1 2\nS?");
  await user.press("judge this output");
  await eventually(verdictOf(user), "Nothing can be judged while line 2 of the input has an error.");
});

test("the two rounds are the whole test set, and a new output for a round starts the check afresh", async (t) => {
  const user = await checking(t);
  assert.equal(String((await user.download("Download the check-up")).content), checkup());
  await user.output.fill(solve(checkup()));
  const { content } = await user.download("Download the full test");
  assert.deepEqual(
    [checkup(), content].flatMap((input) => parse(input).dungeons),
    test_set().flatMap(({ input }) => parse(input).dungeons),
  );

  await user.output.fill(solve(checkup()));
  await user.sees("Two different inputs have the same output.");
  await user.openFile("out.txt", solve(content), "open the output");
  await user.sees("passes the whole test set");
  await user.button("the test with sides of 100").waitFor();

  await user.openFile("out.txt", `${solve(content)}debug`, "open the output");
  await user.sees("This version of your program has had 1 run.");
  await user.sees("has not run the check-up yet");
  await user.button("Download the check-up").waitFor();
});

const NO_GUESS = /^$/;
const first = (mistake) => new RegExp(`^Your program behaves like one that ${mistake}`);
const LEFT_OVER = /^This dungeon passes alone.*left over/;

/** Habits; what the last step must say; what the hints must be; and the most cells of the dungeon that is blamed. */
const FAULTY = [
  ["counts-cells", /by hand/, first("counts"), 4],
  ...["up", "down", "north", "south", "west", "east"].map((way) => [
    `never-${way}`,
    /by hand/,
    first(`never moves ${way}`),
    4,
  ]),
  ["depth-first", /by hand/, first("takes the first route"), 12],
  ["stale-visited", /Show that input.*by hand/, /^This dungeon passes alone.*keeps visited/, 4],
  ["stale-answer", /by hand/, LEFT_OVER, 4],
  ["one-dungeon", /by hand/, /stops before it/, 4],
  ["no-trapped", /by hand/, /no way out have no answer/, 4],
  ["never-back", /by hand/, NO_GUESS, 6],
  ["exit-in-other-row", /by hand/, NO_GUESS, 4],
  ["exit-on-last-level", /by hand/, /^$|assumes where/, 4],
  ["small-infinity", /named above/, /a large one fails.*"infinity"/, 27_000],
  ["crashes-outside", /by hand/, /^The program gives no answer for this dungeon/, 4],
  ["never-marks", /by hand/, /^The program gives no answer for this dungeon/, 4],
  ["marks-late", /named above/, /stops at a large one.*marked as visited too late/, 4500],
  ["short-rows", /by hand|named above/, /gives no answer|too short/, 1710],
  ["marks-late buffers", /Flush/, /marked as visited too late/, 0],
  ...["crashes-outside", "never-marks", "short-rows", "waits-for-a-key"].map((habit) => [
    `${habit} buffers`,
    /Flush/,
    /crashed or hung/,
    0,
  ]),
  ["reads-a-file", /reads this input/, /reads another file/, 0],
  ["wording", /Every result is right/, NO_GUESS, 0],
  ["pauses", /Every result is right/, NO_GUESS, 0],
  ["in-pycharm", /Every result is right/, NO_GUESS, 0],
  ["none", /passes the whole/, NO_GUESS, 0],
];

test("each program reaches a true end within four runs, by the page's own buttons", async (t) => {
  const user = await checking(t);
  const next = user.page.getByRole("region", { name: "Next step" });
  const nextTest = next.getByRole("button", { name: /^Download/ });
  const random = seeded(SEED);
  const textByFile = new Map();

  for (const [habits, end, hints, mostCells] of FAULTY) {
    await t.test(habits, async () => {
      // A wrong result must be found whatever the wording is.
      const program = simulate(mostCells > 0 && random(3) === 0 ? `${habits} wording` : habits);
      const inputs = [];
      if (await user.button("Start again").isVisible()) await user.press("Start again");
      for (let offer = "Download the check-up"; offer; ) {
        const { name, content } = await user.download(offer);
        const input = String(content);
        assert.equal(textByFile.get(name) ?? input, input, `two files are called ${name}`);
        textByFile.set(name, input);
        assert.ok(!inputs.includes(input) && inputs.length < 4, `${offer} is one run too many`);
        inputs.push(input);
        await next.waitFor({ state: "hidden" });
        await user.dropFile(user.output, "out.txt", program(parse(input).dungeons).output);
        await next.waitFor();
        offer = (await nextTest.isVisible()) ? await nextTest.textContent() : null;
      }

      assert.match(await next.innerText(), end);
      const said = await user.page
        .getByRole("list", { name: "Likely mistakes" })
        .getByRole("listitem")
        .allTextContents();
      assert.match(said.join("|"), hints);
      const isBlamed = await user.page.locator("#smallest").isVisible();
      const cells = isBlamed ? parse(inputs.at(-1)).dungeons.at(-1).cells.length : 0;
      assert.ok(cells <= mostCells && isBlamed === mostCells > 0, `it blames ${cells} cells`);
    });
  }
});
