import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { reactive, ref } from "@vue/reactivity";
import { distances, format, generate, Pathfinder, shortest_path, solve_with_path } from "dungeon-escape";

const at = (level, row, column) => ({ level, row, column });
const rows = () => [
  [0, 1, 0],
  [0, 0, 0],
];
const [LEFT, RIGHT] = [at(0, 0, 0), at(0, 0, 2)];
const AROUND = [LEFT, at(0, 1, 0), at(0, 1, 1), at(0, 1, 2), RIGHT];
const flat = (cells) => ({ levels: 1, rows: 2, columns: 3, cells });
const refuses = (call, type, argument) =>
  assert.throws(call, (error) => {
    assert.deepEqual([error.constructor, error.argument], [type, argument]);
    return error.message === `${argument} ${error.reason}`;
  });

test("every form of a world gives the same path", () => {
  for (const world of [
    rows(),
    [rows()],
    rows().map((row) => row.map(Boolean)),
    rows().map((row) => Float32Array.from(row, (cell) => cell / 2)),
    runInNewContext("[[0, null, 0], new Int8Array(3)]"),
    flat("S#.E.."),
    flat(rows().flat()),
    flat(Uint8Array.of(0, 9, 0, 0, 0, 0)),
    flat(Uint16Array.of(0, 256, 0, 0, 0, 0)),
  ]) {
    assert.deepEqual(new Pathfinder(world).shortest_path(LEFT, RIGHT), AROUND);
  }
});

test("changes count at once, and stay apart from the caller's array and from other pathfinders", () => {
  const world = rows();
  const [finder, other] = [new Pathfinder(world), new Pathfinder(world)];
  world[1][1] = 1;
  finder.set_rock(at(0, 0, 1), false);
  assert.deepEqual(finder.shortest_path(LEFT, RIGHT), [LEFT, at(0, 0, 1), RIGHT]);
  assert.deepEqual(other.shortest_path(LEFT, RIGHT), AROUND);
  assert.deepEqual([finder.is_rock(at(0, 0, 1)), other.is_rock(at(0, 0, 1)), world[0][1]], [false, true, 1]);
});

test("the nearest goal counts, rock is no error, and max_minutes is inclusive", () => {
  const [finder, rock] = [new Pathfinder(rows()), at(0, 0, 1)];
  assert.deepEqual(finder.shortest_path(LEFT, [rock, RIGHT, at(0, 1, 2)]), AROUND.slice(0, 4));
  assert.deepEqual(finder.shortest_path(LEFT, [RIGHT, LEFT], { max_minutes: 0 }), [LEFT]);
  for (const options of [
    {},
    { max_minutes: undefined },
    { max_minutes: 4 },
    { max_minutes: 2 ** 32 },
    { max_minutes: Infinity },
  ]) {
    assert.deepEqual(finder.shortest_path(LEFT, RIGHT, options), AROUND);
  }
  for (const query of [
    [LEFT, RIGHT, { max_minutes: 3 }],
    [LEFT, rock],
    [rock, rock],
    [LEFT, []],
  ]) {
    assert.equal(finder.shortest_path(...query), null);
  }
});

test("paths in three dimensions are shortest walks, also after the memory has grown", () => {
  const caves = generate({ kind: "caves", levels: 9, rows: 14, columns: 23, seed: 5 });
  const place = (cell) => at(Math.floor(cell / 14 / 23), Math.floor(cell / 23) % 14, cell % 23);
  const cellOf = ({ level, row, column }) => (level * 14 + row) * 23 + column;
  const [finder, from] = [new Pathfinder(caves), place(caves.cells.indexOf("S"))];
  const minutes = distances(caves, from);
  for (const [cell, expected] of minutes.entries()) {
    if (cell === 1000) new Pathfinder({ ...flat(new Uint8Array(6e6)), levels: 1e6 }).free();
    const path = finder.shortest_path(from, place(cell)) ?? [];
    assert.deepEqual(
      path.map((position) => minutes[cellOf(position)]),
      Array.from({ length: expected + 1 }, (_, minute) => minute),
    );
    assert.deepEqual(path.at(-1), expected < 0 ? undefined : place(cell));
  }
});

test("distances follow changes, leave out starts in rock, and stop at max_minutes", () => {
  const [finder, rock] = [new Pathfinder(rows()), at(0, 0, 1)];
  const before = finder.distances(LEFT);
  assert.deepEqual(finder.distances([LEFT, rock, RIGHT]), Int32Array.of(0, -1, 0, 1, 2, 1));
  assert.deepEqual(finder.distances(LEFT, { max_minutes: 2 }), Int32Array.of(0, -1, -1, 1, 2, -1));
  assert.deepEqual(finder.distances(LEFT, { max_minutes: 0 }), Int32Array.of(0, -1, -1, -1, -1, -1));
  for (const from of [rock, []]) assert.deepEqual(finder.distances(from), new Int32Array(6).fill(-1));
  finder.set_rock(rock, false);
  assert.deepEqual(finder.distances(LEFT, { max_minutes: Infinity }), Int32Array.of(0, 1, 2, 1, 2, 3));
  assert.deepEqual(before, Int32Array.of(0, -1, 4, 1, 2, 3));
});

test("a long way through a maze follows max_minutes, and a door that is shut and opened", () => {
  for (const [levels, rows, columns] of [
    [1, 101, 101],
    [9, 31, 31],
  ]) {
    const maze = generate({ kind: "maze", levels, rows, columns, seed: 2 });
    const [{ path, minutes }] = solve_with_path(format([maze]));
    const finder = new Pathfinder(maze);
    const within = (max_minutes) => finder.shortest_path(path[0], path.at(-1), { max_minutes });
    assert.deepEqual([within(minutes), within(minutes - 1)], [path, null]);
    finder.set_rock(path[minutes >> 1], true);
    assert.equal(within(Infinity), null);
    finder.set_rock(path[minutes >> 1], false);
    assert.deepEqual(within(Infinity), path);
  }
});

test("an argument is refused in the same words as by the functions", () => {
  const grid = flat("S#.E..");
  const finder = new Pathfinder(grid);
  const errorOf = (call) => {
    try {
      return call();
    } catch (error) {
      return [error.name, error.message];
    }
  };
  for (const to of [
    null,
    5,
    "a string of more than twenty letters",
    [[]],
    {},
    at(0, 2, 0),
    at(0, 0, 0.5),
    at(0n, 0, 0),
  ]) {
    assert.deepEqual(
      errorOf(() => finder.shortest_path(LEFT, to)),
      errorOf(() => shortest_path(grid, LEFT, to)),
    );
  }
  for (const options of [
    null,
    5,
    ...[-1, 0.5, Number.NaN, -Infinity, "2", null].map((max_minutes) => ({ max_minutes })),
  ]) {
    assert.deepEqual(
      errorOf(() => finder.distances(LEFT, options)),
      errorOf(() => distances(grid, LEFT, options)),
    );
  }
});

test("a pathfinder works inside Vue's ref and reactive", () => {
  assert.deepEqual(ref(new Pathfinder(rows())).value.shortest_path(LEFT, RIGHT), AROUND);
  assert.deepEqual(reactive({ finder: new Pathfinder(rows()) }).finder.shortest_path(LEFT, RIGHT), AROUND);
});

test("with no memory left the constructor throws, and works again after free()", () => {
  const program = `
    import { Pathfinder } from "dungeon-escape";
    const world = { levels: 1, rows: 1000, columns: 1000, cells: new Uint8Array(1e6) };
    const finders = [];
    try {
      for (;;) finders.push(new Pathfinder(world));
    } catch ({ name, argument }) {
      finders.pop().free();
      console.log(name, argument, new Pathfinder(world).is_rock({ level: 0, row: 0, column: 0 }));
    }`;
  const flags = ["--wasm-max-mem-pages=1000", "--input-type=module", "--eval"];
  assert.equal(execFileSync(process.execPath, [...flags, program], { encoding: "utf8" }), "RangeError world false\n");
});

test("a bad world is refused by the name of its bad part", () => {
  for (const [world, type, argument] of [
    [undefined, TypeError, "world"],
    [[], RangeError, "world"],
    [[[]], RangeError, "world"],
    [[[[]]], RangeError, "world"],
    [[0, 1], TypeError, "world[0]"],
    [["S.#", "..E"], TypeError, "world[0]"],
    [[[..."#."]], TypeError, "world[0][0]"],
    [[[0, 0], rows()], TypeError, "world[1][0]"],
    [flat([0, 0, "0", 0, 0, 0]), TypeError, "world.cells[2]"],
    [[[0, 0], [0]], RangeError, "world[1]"],
    [[rows(), [[0, 0, 0]]], RangeError, "world[1]"],
    [[rows(), 5], TypeError, "world[1]"],
    [[rows(), [[0, 0, 0], null]], TypeError, "world[1][1]"],
    [Array(4097).fill(new Uint8Array(4096)), RangeError, "world"],
    [flat(new Uint16Array(5)), RangeError, "world.cells"],
    [flat("S.X..E"), RangeError, "world.cells"],
    [flat(6), TypeError, "world.cells"],
    [{ ...flat("......"), rows: 1.5 }, RangeError, "world.rows"],
  ]) {
    refuses(() => new Pathfinder(world), type, argument);
  }
});

test("a bad argument is refused by name, and the pathfinder works afterwards", () => {
  const finder = new Pathfinder(rows());
  refuses(() => finder.shortest_path(null, RIGHT), TypeError, "from");
  refuses(() => finder.shortest_path(LEFT, at(1, 0, 0)), RangeError, "to.level");
  refuses(() => finder.shortest_path(LEFT, [RIGHT, at(0, 0.5, 0)]), RangeError, "to[1].row");
  refuses(() => finder.shortest_path(LEFT, [0, 0, 2]), TypeError, "to[0]");
  refuses(() => finder.shortest_path(LEFT, RIGHT, 4), TypeError, "options");
  refuses(() => finder.shortest_path(LEFT, RIGHT, { max_minutes: -1 }), RangeError, "options.max_minutes");
  refuses(() => finder.shortest_path(LEFT, RIGHT, { max_minutes: null }), TypeError, "options.max_minutes");
  for (const most of [-Infinity, Number.NaN, 1.5]) {
    refuses(() => finder.distances(LEFT, { max_minutes: most }), RangeError, "options.max_minutes");
  }
  refuses(() => finder.distances(), TypeError, "from");
  refuses(() => finder.distances([LEFT, at(0, 2, 0)]), RangeError, "from[1].row");
  refuses(() => finder.is_rock(at(0, 0, "1")), TypeError, "position.column");
  refuses(() => finder.set_rock(at(0, 0, 3), true), RangeError, "position.column");
  refuses(() => finder.set_rock(LEFT, 1), TypeError, "isRock");
  assert.deepEqual(finder.shortest_path(LEFT, RIGHT), AROUND);
});

test("use after free() is an error, even when a getter frees it during the call", () => {
  const [finder, disposed] = [new Pathfinder(rows()), new Pathfinder(rows())];
  const treacherous = Object.defineProperty({ ...RIGHT }, "row", { get: () => finder.free() ?? 0 });
  assert.throws(() => finder.shortest_path(LEFT, treacherous), /after free\(\)/);
  finder.free();
  disposed[Symbol.dispose ?? Symbol.for("Symbol.dispose")]();
  assert.throws(() => disposed.is_rock(LEFT), /after free\(\)/);
  assert.throws(() => disposed.distances(LEFT), /after free\(\)/);
  assert.throws(() => disposed.set_rock(LEFT, true), /after free\(\)/);
  assert.deepEqual(new Pathfinder(rows()).shortest_path(LEFT, RIGHT), AROUND);
});

test("the functions that take no other arrays point to Pathfinder", () => {
  for (const grid of [rows(), flat(new Uint16Array(6)), flat(rows().flat())]) {
    assert.throws(() => shortest_path(grid, LEFT, RIGHT), { name: "TypeError", message: /Pathfinder/ });
    assert.throws(() => distances(grid, LEFT), { name: "TypeError", message: /Pathfinder/ });
  }
});
