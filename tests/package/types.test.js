// The package's type declarations, in strict TypeScript.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import * as api from "dungeon-escape";
import { copyPackage, scratchFolder, tool } from "./installed.js";

const { folder, write, run } = scratchFolder();
copyPackage(join(folder, "node_modules/dungeon-escape"));

/** Compiles the code as an ES module and as CommonJS. */
function assertCompiles(code) {
  const files = { "consumer.mts": code, "consumer.cts": code };
  write(files);
  const options = ["--strict", "--noEmit", "--module", "nodenext", "--lib", "es2020"];
  assert.equal(run(tool("tsc"), ...options, ...Object.keys(files)), "");
}

test("the declared types are exactly those of real results", () => {
  const input = "Title\n1 1 2 SE 1 1 3 S#E";
  const [grid, from] = [api.generate({ levels: 1, rows: 1, columns: 3 }), { level: 0, row: 0, column: 0 }];
  const results = {
    solve: api.solve(input),
    solve_with_path: api.solve_with_path(input),
    parse: api.parse(`${input} 1 1 2 S`),
    format: api.format([grid]),
    shortest_path: api.shortest_path(grid, from, from),
    generate: grid,
    checkup: api.checkup(),
    limits: api.limits(),
    test_set: api.test_set({ max_side: 2 }).slice(0, 1),
    simplify: api.simplify([grid, grid], 0),
    validate: api.validate(""),
    compare: api.compare(input, "debug\nEscaped in 2 minute(s).\ndebug\nTrapped!\n"),
  };
  // A literal fails to compile if it has a property too many or too few.
  const consumer = `import * as api from "dungeon-escape";
    export const results: { [Name in ${Object.keys(results)
      .map((name) => `"${name}"`)
      .join(" | ")}]: ReturnType<(typeof api)[Name]> } = ${JSON.stringify(results)};
    export const names: Record<keyof typeof api, 1> = ${JSON.stringify(Object.fromEntries(Object.keys(api).map((name) => [name, 1])))};
    export const minutes: Int32Array = api.distances(results.generate, []);
    export const steps: Int32Array = api.trace(results.generate, { search: "late-marking", max_entries: 9 }).taken;
    export const line = (error: unknown) => error instanceof api.ParseError && error.line;
    export const path: api.Position[] | null = new api.Pathfinder([[0, true]]).shortest_path(${JSON.stringify(from)}, []);
    // @ts-expect-error
    api.solve(5);`;
  assertCompiles(consumer);
});

test("a test of `escaped` narrows a solution, and Solution is still an interface to extend", () => {
  assertCompiles(`import { type Solution, solve_with_path } from "dungeon-escape";
    for (const solution of solve_with_path("")) {
      // @ts-expect-error
      solution.path.length;
      if (solution.escaped) solution.path.length + solution.minutes + solution.moves.length;
      else [solution.path, solution.minutes, solution.moves] satisfies null[];
    }
    interface Timed extends Solution { ms: number }
    export const timed: Timed[] = solve_with_path("").map((solution) => ({ ...solution, ms: 0 }));
    export const all: Solution[] = solve_with_path("");`);
});

test("every array argument may be read-only", () => {
  assertCompiles(`import * as api from "dungeon-escape";
    const dungeons = [{ levels: 1, rows: 1, columns: 2, cells: "SE" }] as const;
    const places = [{ level: 0, row: 0, column: 0 }] as const;
    api.solve(dungeons);
    api.solve_with_path(dungeons);
    api.format(dungeons);
    api.simplify(dungeons, 0);
    api.shortest_path(dungeons[0], places[0], places);
    api.distances(dungeons[0], places, { max_minutes: 1 });
    new api.Pathfinder([[0, 1]] as const).shortest_path(places[0], places);
    new api.Pathfinder([[[0, 1]]] as const).distances(places);
    new api.Pathfinder({ levels: 1, rows: 1, columns: 2, cells: [0, 1] } as const);
    export const levels = (world: api.World) => (Array.isArray(world) ? world.length : world.levels);`);
});
