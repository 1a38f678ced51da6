// What "Cell by cell" shows and says at each step. These tests need no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { generate, parse } from "dungeon-escape";
import { EXAMPLES } from "../../www/model/examples.js";
import { describeStep } from "../../www/panels/viewer/describe.js";
import { ADDED, CURRENT, snapshotAt, UNREACHED, VISITED, WAITING } from "../../www/replay.js";
import { traceSearch } from "../../www/worker/trace.js";

const SEARCHES = ["breadth-first", "depth-first", "late-marking"];
const dungeonOf = (text) => parse(text).dungeons[0];
const openLevel = (side) => dungeonOf(`1 ${side} ${side} S${".".repeat(side * side - 2)}E`);

/** Returns the sentence about a step. The default is the last step. */
function sentence(dungeon, search, step) {
  const { replay, found } = traceSearch(dungeon, search);
  const snapshot = snapshotAt(replay, step ?? replay.lastStep, dungeon.cells.length);
  return describeStep({ ...dungeon, ...found }, replay, snapshot).join("");
}

/** Runs a search with a real array as its queue, and yields the state after each step. */
function* simulate({ levels, rows, columns, cells }, search) {
  const start = cells.indexOf("S");
  const queue = [{ cell: start, minutes: 0 }];
  const timesAdded = Array.from(cells, (_, cell) => Number(cell === start));
  const taken = new Set();
  for (let current; queue.length > 0 && cells[current] !== "E"; ) {
    const entry = search === "depth-first" ? queue.pop() : queue.shift();
    current = entry.cell;
    taken.add(current);
    const [level, row, column] = [
      Math.floor(current / columns / rows),
      Math.floor(current / columns) % rows,
      current % columns,
    ];
    const added = [
      [level > 0, -rows * columns],
      [level < levels - 1, rows * columns],
      [row > 0, -columns],
      [row < rows - 1, columns],
      [column > 0, -1],
      [column < columns - 1, 1],
    ]
      .flatMap(([isInside, offset]) => (isInside && cells[current] !== "E" ? current + offset : []))
      .filter((cell) => cells[cell] !== "#" && (search === "late-marking" ? !taken.has(cell) : !timesAdded[cell]));
    for (const cell of added) {
      timesAdded[cell]++;
      queue.push({ cell, minutes: entry.minutes + 1 });
    }
    yield { current, added, timesAdded, queue: search === "depth-first" ? queue.toReversed() : queue };
  }
}

for (const search of SEARCHES) {
  test(`every step of ${search} search shows what a plain simulation holds`, () => {
    for (let seed = 0; seed < 30; seed++) {
      const kind = ["random", "trapped", "maze"][seed % 3];
      const dungeon = generate({ kind, levels: 1 + (seed % 2), rows: 4, columns: 5, seed });
      const { replay, found } = traceSearch(dungeon, search);
      let step = 0;
      for (const { current, added, timesAdded, queue } of simulate(dungeon, search)) {
        const shown = snapshotAt(replay, ++step, dungeon.cells.length);
        const stateOf = (times, cell) => {
          if (cell === current) return CURRENT;
          if (added.includes(cell)) return ADDED;
          if (queue.some((entry) => entry.cell === cell)) return WAITING;
          return times ? VISITED : UNREACHED;
        };
        assert.deepEqual([shown.current, shown.added], [current, added]);
        assert.deepEqual(
          Array.from(shown.waiting, (cell) => ({ cell, minutes: found.minutes[cell] })),
          queue,
        );
        assert.deepEqual([...shown.states], timesAdded.map(stateOf));
        if (search === "late-marking") assert.deepEqual([...shown.timesAdded], timesAdded);
      }
      assert.equal(replay.lastStep, step);
    }
  });
}

test("a sentence says what each step did", () => {
  const dungeon = dungeonOf("2 1 3 .SE #.#");
  assert.deepEqual(
    [0, 1, 2, 4].map((step) => sentence(dungeon, "breadth-first", step)),
    [
      "Start: the queue holds only S. A cell is written as (level,row,column).",
      "Took (1,1,2) from the queue, and added 3 neighbours: down, west and east.",
      "Took (2,1,2) from the queue, and found no new neighbour to add.",
      "Found E after 1 minute. This search added 4 entries.",
    ],
  );
  assert.match(sentence(dungeon, "depth-first", 1), /^Took \(1,1,2\) from the stack/);
  assert.equal(sentence(dungeon, "depth-first"), "Found E after 1 minute. By luck, no route is shorter.");
  assert.equal(
    sentence(dungeonOf("1 1 3 S#E"), "depth-first"),
    "Trapped: the stack is empty. This search added 1 entry.",
  );
});

test("the example of each mistake makes the mistake obvious", () => {
  const ending = (search) => {
    const { text, bookmark } = EXAMPLES.find(({ bookmark }) => bookmark?.search === search);
    assert.deepEqual(bookmark, { mode: "cells", search, step: 0 });
    return sentence(dungeonOf(text), search);
  };
  assert.equal(ending("depth-first"), "Found E after 33 minutes. The shortest route takes 7.");
  // An open level of side n needs C(2n, n) - 1 entries.
  assert.equal(
    ending("late-marking"),
    "Found E after 8 minutes. This search added 251 entries. Breadth-first search adds 25.",
  );
});

test("a search that stops at its limit says so", () => {
  assert.equal(
    sentence(openLevel(12), "late-marking"),
    "Stopped at the limit of 1,000,000 entries, before the search ended. Breadth-first search adds 144.",
  );
});

test("depth-first search ends with its own route", () => {
  const { found } = traceSearch(dungeonOf("1 3 3 S.. .#. E.."), "depth-first");
  assert.deepEqual([found.moves, [...found.route]], ["EESSWW", [0, 1, 2, 5, 8, 7, 6]]);
});
