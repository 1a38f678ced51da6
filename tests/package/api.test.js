import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import {
  compare,
  distances,
  format,
  generate,
  ParseError,
  parse,
  shortest_path,
  solve,
  solve_with_path,
  trace,
} from "dungeon-escape";

const at = (level, row, column) => ({ level, row, column });
const grid = (changes) => ({ levels: 2, rows: 1, columns: 3, cells: Uint8Array.of(0, 7, 0, 0, 0, 0), ...changes });
const corridor = (columns) => ({ levels: 1, rows: 1, columns, cells: `S${".".repeat(columns - 2)}E` });

test("a ParseError has the place, and the module works afterwards", () => {
  const fields = { name: "ParseError", code: "row-length", line: 2, column: 1, endLine: 2, endColumn: 3 };
  for (const call of [solve, solve_with_path, (text) => compare(text, "")]) {
    assert.throws(() => call("1 1 3\nSE\n"), ParseError);
    assert.throws(() => call("1 1 3\nSE\n"), fields);
  }
  assert.equal(solve("1 1 2\nSE\n"), "Escaped in 1 minute(s).\n");
});

test("results survive JSON and postMessage", () => {
  for (const result of [
    solve_with_path("1 1 2 SE 1 1 1 S"),
    parse("x 1 1 2 SE 1 1 2 S"),
    parse("0 0 0"),
    compare("1 1 1 S", ""),
  ]) {
    assert.deepEqual(JSON.parse(JSON.stringify(result)), result);
    assert.deepEqual(structuredClone(result), result);
  }
});

test("a path has a position for each of the six moves", () => {
  const [{ path, moves }] = solve_with_path("3 3 3  S.. ##. #..  ### ### #.#  ### ### E.#");
  assert.equal(moves, "EESSWDDW");
  assert.deepEqual(path.slice(4, 8), [at(0, 2, 2), at(0, 2, 1), at(1, 2, 1), at(2, 2, 1)]);
  assert.deepEqual(solve_with_path("2 2 1 E # . S")[0].path, [at(1, 1, 0), at(1, 0, 0), at(0, 0, 0)]);
});

test("a grid is searched to one position or several, and is left as it was", () => {
  const [frozen, from] = [Object.freeze(grid()), Object.freeze(at(0, 0, 0))];
  assert.deepEqual(shortest_path(frozen, from, at(0, 0, 2)), [
    from,
    at(1, 0, 0),
    at(1, 0, 1),
    at(1, 0, 2),
    at(0, 0, 2),
  ]);
  assert.deepEqual(shortest_path(frozen, from, [at(0, 0, 2), at(1, 0, 0)]), [from, at(1, 0, 0)]);
  assert.deepEqual(shortest_path(frozen, from, from), [from]);
  assert.equal(shortest_path(frozen, from, []), null);
  assert.equal(shortest_path(grid({ cells: "S#E.#." }), from, at(0, 0, 2)), null);
  assert.deepEqual(distances(frozen, from), Int32Array.of(0, -1, 4, 1, 2, 3));
  assert.deepEqual(distances(frozen, [from, at(0, 0, 2)]), Int32Array.of(0, -1, 0, 1, 2, 1));
  assert.deepEqual(distances(frozen, []), new Int32Array(6).fill(-1));
  assert.deepEqual(frozen, grid());
});

test("distances stops at max_minutes", () => {
  const within = (max_minutes) => [...distances(grid(), at(0, 0, 0), { max_minutes })];
  assert.deepEqual(within(0), [0, -1, -1, -1, -1, -1]);
  assert.deepEqual(within(2), [0, -1, -1, 1, 2, -1]);
  for (const noLimit of [undefined, Infinity, 2 ** 32, 1e300]) assert.deepEqual(within(noLimit), [0, -1, 4, 1, 2, 3]);
});

test("trace gives each entry's cell and parent, and the order in which the entries are taken", () => {
  const square = { levels: 1, rows: 2, columns: 2, cells: "S..E" };
  const recorded = (cells, parents, taken, minutes, complete) => ({
    cells: Int32Array.from(cells),
    parents: Int32Array.from(parents),
    taken: Int32Array.from(taken),
    minutes,
    complete,
  });
  for (const [options, expected] of [
    [undefined, recorded([0, 2, 1, 3], [-1, 0, 0, 1], [0, 1, 2, 3], 2, true)],
    [{ search: "depth-first" }, recorded([0, 2, 1, 3], [-1, 0, 0, 2], [0, 2, 3], 2, true)],
    [{ search: "late-marking" }, recorded([0, 2, 1, 3, 3], [-1, 0, 0, 1, 2], [0, 1, 2, 3], 2, true)],
    [{ max_entries: 3 }, recorded([0, 2, 1], [-1, 0, 0], [0, 1], null, false)],
  ]) {
    assert.deepEqual(trace(square, options), expected);
  }
});

test("trace stops at a million entries unless told otherwise", () => {
  const hall = { levels: 1, rows: 30, columns: 30, cells: `S${".".repeat(898)}E` };
  const { cells, complete } = trace(hall, { search: "late-marking" });
  assert.deepEqual([cells.length, complete], [1_000_000, false]);
});

test("bytes may be a Buffer, a view into a larger buffer, or from another realm", () => {
  const bytes = Buffer.from("??1 1 2 SE??").subarray(2, -2);
  for (const text of [bytes, runInNewContext("Uint8Array.from(bytes)", { bytes })]) {
    assert.equal(solve(text), "Escaped in 1 minute(s).\n");
  }
});

test("generate makes a maze from seed 0 unless told otherwise", () => {
  const size = { levels: 3, rows: 7, columns: 7 };
  assert.deepEqual(generate(size), generate({ ...size, kind: "maze", seed: 0 }));
  assert.notDeepEqual(generate(size), generate({ ...size, seed: 1 }));
});

test("a wrong argument throws the error of its kind, and is named", () => {
  const [origin, size] = [at(0, 0, 0), { levels: 2, rows: 2, columns: 2 }];
  for (const [kind, name, call] of [
    [TypeError, "text", () => solve(5)],
    [TypeError, "text", () => solve_with_path()],
    [TypeError, "text", () => parse([])],
    [TypeError, "text", () => solve(new Uint16Array(2))],
    [TypeError, "text[1]", () => solve([corridor(2), null])],
    [TypeError, "text[0].cells", () => solve([grid()])],
    [RangeError, "text[0].cells", () => solve([grid({ cells: "......" })])],
    [RangeError, "text[0].cells", () => solve([grid({ cells: "SS...." })])],
    [TypeError, "dungeons", () => format("1 1 2 SE")],
    [TypeError, "output", () => compare("1 1 2 SE", null)],
    [TypeError, "grid", () => distances(null, origin)],
    [TypeError, "grid.rows", () => distances(grid({ rows: "1" }), origin)],
    [TypeError, "grid.cells", () => distances(grid({ cells: [0, 0, 0, 0, 0, 0] }), origin)],
    [RangeError, "grid.levels", () => distances(grid({ levels: 1.5 }), origin)],
    [RangeError, "grid.levels", () => distances(grid({ levels: 0 }), origin)],
    [RangeError, "grid.columns", () => distances(grid({ columns: 2 ** 32 + 3 }), origin)],
    [RangeError, "grid", () => distances(grid({ levels: 65536, rows: 65536 }), origin)],
    [RangeError, "grid.cells", () => distances(grid({ cells: "S.E" }), origin)],
    [RangeError, "grid.cells", () => distances(grid({ cells: "S.E..é" }), origin)],
    [TypeError, "from", () => shortest_path(grid(), [origin], origin)],
    [TypeError, "from.column", () => distances(grid(), { level: 0, row: 0 })],
    [RangeError, "from", () => distances(grid(), at(0, 0, 1))],
    [RangeError, "from.row", () => distances(grid(), at(0, Number.NaN, 0))],
    [RangeError, "to.level", () => shortest_path(grid(), origin, at(-1, 0, 0))],
    [RangeError, "to[1].column", () => shortest_path(grid(), origin, [origin, at(0, 0, 3)])],
    [TypeError, "dungeon", () => trace("1 1 2 SE")],
    [RangeError, "dungeon.cells", () => trace(grid({ cells: "......" }))],
    [RangeError, "options.search", () => trace(corridor(2), { search: "best-first" })],
    [RangeError, "options.max_entries", () => trace(corridor(2), { max_entries: 0 })],
    [RangeError, "options.max_entries", () => trace(corridor(2), { max_entries: 10_000_001 })],
    [TypeError, "options", () => generate()],
    [TypeError, "options.kind", () => generate({ ...size, kind: 1 })],
    [RangeError, "options.kind", () => generate({ ...size, kind: "castle" })],
    [RangeError, "options.seed", () => generate({ ...size, seed: 2 ** 32 })],
    [RangeError, "options", () => generate({ levels: 1, rows: 1, columns: 1 })],
    [RangeError, "options", () => generate({ levels: 1, rows: 2, columns: 1, kind: "trapped" })],
  ]) {
    const fits = (error) =>
      error instanceof kind && error.argument === name && error.message === `${name} ${error.reason}`;
    assert.throws(call, fits, String(call));
  }
  assert.throws(() => solve(corridor(2)), { name: "TypeError", message: /an array of dungeons/ });
});

test("an exception from the caller's own code comes back as it was, and does no harm", () => {
  const fault = new Error("the caller's");
  const throwing = (target, key) => Object.defineProperty(target, key, { get: () => assert.fail(fault) });
  const { proxy, revoke } = Proxy.revocable([], {});
  revoke();
  const origin = at(0, 0, 0);
  for (const [expected, call] of [
    [fault, () => solve(throwing([], 0))],
    [fault, () => solve_with_path([throwing(corridor(2), "rows")])],
    [fault, () => format(new Proxy([], { get: () => assert.fail(fault) }))],
    [fault, () => parse(throwing(new Uint8Array(1), "length"))],
    [fault, () => shortest_path(grid(), origin, throwing([], 0))],
    [TypeError, () => solve(throwing({}, Symbol.toStringTag))],
    [TypeError, () => solve(proxy)],
    [TypeError, () => compare(proxy, proxy)],
    [TypeError, () => distances(grid(), proxy)],
    [TypeError, () => generate(proxy)],
    [TypeError, () => generate({ levels: Symbol() })],
  ]) {
    for (let time = 0; time < 5000; time++) assert.throws(call, expected);
    assert.equal(solve("1 1 2 SE"), "Escaped in 1 minute(s).\n");
  }
});

test("bytes whose buffer was transferred are an empty input", () => {
  const bytes = new Uint8Array(9);
  structuredClone(bytes, { transfer: [bytes.buffer] });
  assert.equal(parse(bytes).error.code, "no-dungeon");
});

test("parse gives each dungeon's place, from its header to its last cell", () => {
  assert.deepEqual(parse("Title\r\n1 2 2\rS.\n\n.E\r\n😀 1 1 2 SE 0 0 0").places, [
    { line: 2, column: 1, endLine: 5, endColumn: 3 },
    { line: 6, column: 4, endLine: 6, endColumn: 12 },
  ]);
});

test("any string gets a result, lone surrogates and all", () => {
  const pieces = ["1 1 2", "S", "E", "\n", " ", "\ud800", "\udc00", "é", "…", "\0"];
  let seed = 1;
  const piece = () => {
    seed = (seed * 48271) % 2147483647;
    return pieces[seed % pieces.length];
  };
  for (let trial = 0; trial < 3000; trial++) {
    const text = Array.from({ length: trial % 20 }, piece).join("");
    assert.deepEqual(parse(text), parse(Buffer.from(text)));
    const { error } = parse(text);
    if (error) assert.ok(error.endColumn <= text.split("\n")[error.endLine - 1].length + 1);
  }
});
