import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { format, generate, parse } from "dungeon-escape";
import { eventually, generated, LAPTOP, open, PHONE, SEED, seeded } from "./page.js";

const room = (...rows) => `1 3 5\n${rows.join("\n")}\n\n0 0 0\n`;
const EMPTY = room("S...E", ".....", ".....");

async function editing(t, text = EMPTY, options = {}) {
  const user = await open(t, options);
  await user.paste(text);
  await user.solved();
  await user.press("Edit");
  const { rows, columns } = parse(text).dungeons[0];
  /** The middle of a cell, counted from 0. */
  const at = (level, row, column) => user.grid(level + 1, rows, columns).point(row + 0.5, column + 0.5);
  const drag = async (...cells) => user.drag(...(await Promise.all(cells.map((cell) => at(...cell)))));
  return { user, at, drag };
}

test("Undo and Redo step through strokes, by button and by keys, and never past them", async (t) => {
  const { user, drag } = await editing(t);
  const walled = room("S.#.E", "..#..", "..#..");
  const enabled = () => Promise.all(["Undo", "Redo"].map((name) => user.button(name).isEnabled()));
  assert.deepEqual(await enabled(), [false, false]);
  await drag([0, 0, 2], [0, 2, 2]);
  await user.minutes(null);
  await drag([0, 2, 2]);
  await user.minutes(8);
  await user.press("Undo");
  assert.deepEqual([await user.text(), await enabled()], [walled, [true, true]]);
  for (let times = 0; times < 3; times++) await user.key("ControlOrMeta+z");
  assert.deepEqual([await user.text(), await enabled()], [EMPTY, [false, true]]);
  await user.key("ControlOrMeta+y");
  assert.equal(await user.text(), walled);
  await user.press("Redo");
  await user.minutes(8);
});

test("E lands where it is released, on another level too", async (t) => {
  const { user, drag } = await editing(t, "3 1 3\nS..\n\n.#.\n\n##E\n");
  await drag([2, 0, 2], [1, 0, 0]);
  assert.equal(await user.text(), "3 1 3\nS..\n\nE#.\n\n##.\n");
});

test("a stroke that leaves a level and comes back paints nothing in between", async (t) => {
  const { user, drag } = await editing(t);
  await drag([0, 2, 0], [0, 3, 0], [0, 3, 4], [0, 2, 4]);
  assert.equal(await user.text(), room("S...E", ".....", "#...#"));
});

test("S leaves no hole in rock that it stood on, and E is told why it cannot go on S", async (t) => {
  const { user, drag } = await editing(t, room("S#..E", ".....", "....."));
  await user.press("Move S");
  await drag([0, 0, 1]);
  await drag([0, 0, 2]);
  await user.press("Move E");
  await drag([0, 0, 2]);
  await user.sees("E cannot go here: S is on this cell.");
  assert.equal(await user.text(), room(".#S.E", ".....", "....."));
});

test("a stroke rewrites only its own dungeon, even with an error after it", async (t) => {
  for (const after of ["1 1 2 SE\n0 0 0\nMy notes", "1 1 3\nS?E"]) {
    const { user, drag } = await editing(t, `Title\n1 1 4 S..E\n${after}`);
    await drag([0, 0, 1]);
    assert.equal(await user.text(), `Title\n1 1 4\nS#.E\n${after}`);
  }
});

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

test("strokes, choices and undos never wait for the worker, nor cross its late results", async (t) => {
  const dungeons = [1, 2, 3].map((seed) => generate({ levels: 1, rows: 4, columns: 4, kind: "open", seed }));
  const { user, drag } = await editing(t, format(dungeons));
  const release = await user.holdWorkers();
  const [one, other] = [...dungeons[1].cells.matchAll(/\./g)].map(({ index }) => [0, index >> 2, index % 4]);
  await user.button(/^1 ?Escaped/).press("ArrowDown");
  await drag(other);
  await user.key("ControlOrMeta+z");
  await drag(one);
  await release();
  await user.solved();
  dungeons[1].cells = dungeons[1].cells.replace(".", "#");
  assert.equal(await user.text(), format(dungeons));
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

test("quick strokes by keyboard are all kept", async (t) => {
  const { user } = await editing(t);
  await user.level(1).focus();
  for (const key of ["ArrowRight", "Space", "ArrowDown", "Space", "ArrowRight", "e", "ArrowDown", "s"])
    await user.key(key);
  assert.equal(await user.text(), room(".#...", ".#E..", "..S.."));
});

test("on a phone a tap paints, and so does a drag in any direction", async (t) => {
  const { user, at } = await editing(t, EMPTY, PHONE);
  const session = await user.page.context().newCDPSession(user.page);
  const swipe = async (from, to) => {
    for (let step = 0; step <= 8; step++) {
      const [x, y] = from.map((place, axis) => place + ((to[axis] - place) * step) / 8);
      await session.send("Input.dispatchTouchEvent", {
        type: step ? "touchMove" : "touchStart",
        touchPoints: [{ x, y }],
      });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  await user.page.touchscreen.tap(...(await at(0, 0, 1)));
  await swipe(await at(0, 2, 0), await at(0, 2, 1));
  await swipe(await at(0, 0, 3), await at(0, 2, 3));
  await eventually(user.text, room("S#.#E", "...#.", "##.#."));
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
