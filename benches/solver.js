// The package beside its peers: text in, answers out.

import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { compare, solve, solve_with_path } from "dungeon-escape";
import { beside, best, check, fastest, fresh, median, rounded, SCRATCH, table } from "./measure.js";
import * as typedArrays from "./peers/typed-arrays.js";
import { CUBES, EXTREMES, JUDGED, SHAPES, SMALL } from "./workloads.js";

/** @param {string} text */
function withPaths(text) {
  return solve_with_path(text)
    .map(({ answer, path, minutes }) => (path && path.length - 1 !== minutes ? "bad path" : `${answer}\n`))
    .join("");
}

export function speed() {
  const native = join(SCRATCH, "native");
  execFileSync("cc", ["-O3", "-o", native, beside("peers/native.c")]);
  const rows = Object.entries({ ...CUBES, ...SHAPES }).map(([name, make]) => {
    const text = make(100);
    const expected = typedArrays.solve(text);
    const [ours, paths, script, compiled] = fastest([
      () => best(() => solve(text), expected),
      () => best(() => withPaths(text), expected),
      () => best(() => typedArrays.solve(text), expected),
      () => {
        const { stdout, stderr } = spawnSync(native, { input: text, encoding: "utf8" });
        check(stdout, expected);
        return Number(stderr);
      },
    ]);
    return [name, ours, paths, script, compiled, `${rounded(script / ours)}×`, `${rounded(compiled / ours)}×`];
  });
  table(
    "Warm calls",
    ["Input", "`solve`", "`solve_with_path`", "JavaScript", "C", "JavaScript ÷ `solve`", "C ÷ `solve`"],
    rows,
  );
}

export function first() {
  const rows = Object.entries({ "one of 3×4×5": SMALL, ...CUBES }).map(([name, make]) => {
    const text = make(100);
    const expected = typedArrays.solve(text);
    const rounds = Array.from({ length: 15 }, () =>
      ["dungeon-escape", "./peers/typed-arrays.js"].map((module) => fresh(module, text, expected)),
    );
    const [ours, script] = [0, 1].map((at) => median(rounds.map((round) => round[at].ms)));
    const memory = rounds[0].map(({ megabytes }) => rounded(megabytes)).join(" / ");
    return [name, ours, script, `${rounded(script / ours)}×`, memory];
  });
  table("The first call", ["Input", "`solve`", "JavaScript", "JavaScript ÷ `solve`", "Peak MB of the two"], rows);
}

export function growth() {
  const rows = Object.entries(CUBES).map(([name, make]) => {
    const texts = [make(100), make(216)];
    const answers = texts.map(typedArrays.solve);
    const [small, large, scriptSmall, scriptLarge] = fastest(
      [solve, typedArrays.solve].flatMap((solver) =>
        texts.map((text, at) => () => best(() => solver(text), answers[at])),
      ),
    );
    return [name, small, large, `${rounded(large / small)}×`, `${rounded(scriptLarge / scriptSmall)}×`];
  });
  table("Growth", ["Input", "1 million cells", "10 million cells", "Growth", "JavaScript's growth"], rows);
}

export function judging() {
  const peerText = CUBES.open(100);
  const peerAnswer = typedArrays.solve(peerText);
  const rows = Object.entries(JUDGED).map(([name, make]) => {
    const text = make();
    const expected = typedArrays.solve(text);
    const output = expected.replace(/\d+/, (minutes) => `${Number(minutes) + 7}`);
    const wrongAnswers = () => `${compare(text, output).cases.filter(({ verdict }) => verdict === "wrong").length}`;
    const [judged, solved, peer] = fastest([
      () => best(wrongAnswers, "1"),
      () => best(() => solve(text), expected),
      () => best(() => typedArrays.solve(peerText), peerAnswer),
    ]);
    return [name, judged, `${rounded(judged / solved)}×`, `${rounded(judged / peer)}×`];
  });
  table("Judging an output", ["Input", "`compare`", "÷ `solve`", "÷ JavaScript on open"], rows);
}

export function limits() {
  const rows = Object.entries(EXTREMES).map(([name, make]) => {
    const [text, expected] = make();
    const isTooLong = Number(/\d+/.exec(expected)) >= 5_000_000;
    const answers = fresh("dungeon-escape", text, expected);
    const paths = fresh("dungeon-escape", text, isTooLong ? "RangeError" : expected, "solve_with_path");
    return [name, answers.ms, answers.megabytes, isTooLong ? "RangeError" : paths.ms, paths.megabytes];
  });
  table("At the limits", ["Input", "`solve`, ms", "Peak MB", "`solve_with_path`, ms", "Peak MB"], rows);
}
