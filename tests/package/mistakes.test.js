// Runs whole programs on the check-up. They share no code with the models that name the mistakes, so they show
// whether the naming holds for other orders of directions, array sizes and start indices.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { before, test } from "node:test";
import { checkup, compare } from "dungeon-escape";
import { scratchFolder, student } from "./installed.js";
import { ORDERS, testSlips } from "./slips.js";

const DIRECTIONS = ["up", "down", "north", "south", "west", "east"];

// A mistake is its code, then after a colon the form that it takes.
const IN_EVERY_STYLE = [
  ...DIRECTIONS.map((direction) => `missing-direction:${direction}`),
  "diagonal-moves",
  "depth-first",
  "stale-visited",
  "stale-queue",
  "stale-answer",
  "rows-columns-swapped",
  "fixed-corners:start",
  "fixed-corners:exit",
  "exit-is-rock",
  "counts-cells",
  "stops-early:first",
  "stops-early:trapped",
];
const SMALL_COUNTERS = ["small-counter:signed", "small-counter:unsigned"];
const STYLES = {
  "global-arrays.c": [...IN_EVERY_STYLE, ...SMALL_COUNTERS, "out-of-bounds:from-zero", "out-of-bounds:array-size"],
  "nested-arrays.js": [...IN_EVERY_STYLE, "out-of-bounds:every-side", "out-of-bounds:columns", "wraps-around:negative"],
  "flat-arrays.js": [
    ...IN_EVERY_STYLE,
    ...SMALL_COUNTERS,
    "out-of-bounds:extra-level",
    "out-of-bounds:array-size",
    "wraps-around:every-side",
    "wraps-around:rows",
    "wraps-around:columns",
  ],
};

const { folder } = scratchFolder();
const correct = [];
const faulty = [];

before(() => {
  const input = checkup();
  for (const [file, mistakes] of Object.entries(STYLES)) {
    const [program, ...args] = student(file, folder);
    const run = (mistake) => {
      const child = spawnSync(program, [...args, mistake], { input, encoding: "utf8", timeout: 10_000 });
      const output = child.stdout ?? "";
      const [code, form] = mistake.split(":");
      return { name: `${file} ${mistake}`, file, code, form, child, output, ...compare(input, output) };
    };
    correct.push(run("none"));
    faulty.push(...mistakes.map(run));
  }
});

test("a correct program is accepted, with no suspects", () => {
  for (const { name, accepted, suspects } of correct) {
    assert.deepEqual({ accepted, suspects }, { accepted: true, suspects: [] }, name);
  }
});

test("every program ends by itself on the check-up", () => {
  for (const { name, child } of [...correct, ...faulty]) {
    assert.equal(child.status, 0, `${name}: ${child.error ?? child.signal ?? child.stderr}`);
  }
});

test("no faulty program is accepted", () => {
  const passed = faulty.filter(({ accepted }) => accepted).map(({ name }) => name);
  assert.deepEqual(passed, []);
});

test("every faulty program has its own mistake as the first suspect", () => {
  for (const { name, code, suspects } of faulty) assert.equal(suspects[0]?.code, code, name);
});

test("the message for a missing direction names that direction and no other", () => {
  for (const { name, form, suspects } of faulty.filter(({ code }) => code === "missing-direction")) {
    const message = suspects.find(({ code }) => code === "missing-direction")?.message ?? "";
    const named = DIRECTIONS.filter((direction) => new RegExp(`\\b${direction}\\b`, "i").test(message));
    assert.deepEqual(named, [form], `${name}: ${message}`);
  }
});

test("different mistakes in one program give different outputs", () => {
  const alike = faulty.flatMap((one, index) =>
    faulty
      .slice(index + 1)
      .filter((other) => other.file === one.file && other.code !== one.code && other.output === one.output)
      .map((other) => `${one.name} and ${other.name}`),
  );
  assert.deepEqual(alike, []);
});

// The slow tests try all 720 orders.
testSlips(ORDERS.filter((_, index) => index % 53 === 0));
