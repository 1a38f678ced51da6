// Editing the drawing, in every layout of the input, at several screen sizes, and with a long run of random gestures.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { format, generate, parse } from "dungeon-escape";
import { EMPTY, editing } from "../page/editing.js";
import { generated, LAPTOP, PHONE, SEED, seeded } from "../page/page.js";

test("in each layout that is read, a stroke changes one cell of what is read", async (t) => {
  const { user } = await editing(t);
  const folder = new URL("../cases/pasted/", import.meta.url);
  const layouts = /(quote|comment|one-line|the-line|glued|three-lines|commas|crlf|ellipsis|width|ctrl-z)\.in$/;
  const names = readdirSync(folder).filter((name) => layouts.test(name));
  assert.ok(names.length >= 12);
  for (const name of names) {
    const bytes = readFileSync(new URL(name, folder));
    const { dungeons } = parse(bytes);
    const { rows, columns, cells } = dungeons[0];
    const cell = cells.indexOf(".");
    await user.openFile(name, bytes);
    await user.sees(`Opened ${name}`);
    await user.solved();
    await user.drag(await user.grid(1, rows, columns).point(Math.floor(cell / columns) + 0.5, (cell % columns) + 0.5));
    dungeons[0].cells = cells.replace(".", "#");
    const after = parse(await user.copiedText());
    assert.deepEqual([after.dungeons, after.error], [dungeons, null], name);
  }
});

test("random gestures, undos and choices do what they do to a plain list of cells", async (t) => {
  const random = seeded(SEED);
  const size = { levels: 2, rows: 3, columns: 4 };
  const first = [0, 1, 2].map((at) => generate({ ...size, kind: "random", seed: SEED + at }));
  const { user, drag } = await editing(t, format(first));

  // S and E stand on the ground, and do not replace it.
  let dungeons = first.map(({ cells }) => ({
    ground: [...cells.replace(/[SE]/g, ".")],
    S: cells.indexOf("S"),
    E: cells.indexOf("E"),
  }));
  let [chosen, done, undone] = [0, [], []];
  const cellsOf = ({ ground, S, E }) => ground.with(S, "S").with(E, "E").join("");
  const place = (cell) => [Math.floor(cell / 12), Math.floor(cell / 4) % 3, cell % 4];
  function change(changes) {
    const changed = { ...dungeons[chosen], ...changes };
    if (cellsOf(changed) === cellsOf(dungeons[chosen])) return;
    done.push({ dungeons, chosen });
    [dungeons, undone] = [dungeons.with(chosen, changed), []];
  }
  const isFree = (cell) => cell !== dungeons[chosen].S && cell !== dungeons[chosen].E;
  function step(from, to) {
    if (from.length === 0) return;
    const restored = from.pop();
    to.push({ dungeons, chosen: restored.chosen });
    ({ dungeons, chosen } = restored);
  }

  async function paint() {
    const from = random(24);
    const [stride, room] = random(2) ? [1, 4 - (from % 4)] : [4, 3 - place(from)[1]];
    const touched = Array.from({ length: 1 + random(room) }, (_, at) => from + at * stride);
    if (!isFree(from)) return;
    await user.press("Rock");
    await drag(place(from), place(touched.at(-1)));
    const { ground } = dungeons[chosen];
    const paint = ground[from] === "#" ? "." : "#";
    change({ ground: ground.map((old, cell) => (touched.includes(cell) && isFree(cell) ? paint : old)) });
  }
  async function move() {
    const [letter, to, isDragged] = ["SE"[random(2)], random(24), random(2)];
    await user.press(isDragged ? "Rock" : `Move ${letter}`);
    await drag(place(isDragged ? dungeons[chosen][letter] : to), place(to));
    if (isFree(to)) change({ [letter]: to });
  }
  async function choose() {
    chosen = random(3);
    await user.choose(chosen + 1);
  }
  const byKey = (key) => user.level(1).press(`ControlOrMeta+${key}`);
  const undo = () => byKey("z").then(() => step(done, undone));
  const redo = () => byKey("y").then(() => step(undone, done));

  const actions = [paint, paint, move, move, choose, undo, undo, redo];
  for (let count = 0; count < 70; count++) {
    const action = actions[random(actions.length)];
    await action();
    const expected = format(dungeons.map((dungeon) => ({ ...size, cells: cellsOf(dungeon) })));
    assert.equal(await user.text(), expected, `action ${count}: ${action.name}`);
  }
});

test("a release past a level's edge, and Undo of what is in view, leave the view where it is", async (t) => {
  const { user, drag } = await editing(t, generated("maze", 30), LAPTOP);
  await user.press("E on level 30");
  const before = await user.level(30).boundingBox();
  await drag([29, 5, 5], [29, 5, 40]);
  await user.press("Undo");
  await user.solved();
  await user.frame();
  assert.deepEqual(await user.level(30).boundingBox(), before);
});

test("a stroke that changes the answer moves nothing", async (t) => {
  for (const options of [LAPTOP, PHONE]) {
    const { user, drag } = await editing(t, EMPTY, options);
    const places = () => Promise.all([user.level(1), user.slider].map((part) => part.boundingBox()));
    await user.frame();
    const before = await places();
    await drag([0, 0, 2], [0, 2, 2]);
    await user.sees("Trapped: S reaches 6 cells.");
    await user.frame();
    assert.deepEqual(await places(), before);
  }
});
