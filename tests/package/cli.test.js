import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { checkup, format, generate, solve_with_path } from "dungeon-escape";
import { ROOT } from "../../scripts/commands.js";
import { install } from "./installed.js";

const { folder, write, run } = install();
const INPUT = "1 1 3\nS.E\n1 1 3\nS#E\n0 0 0\n";
const ANSWERS = "Escaped in 2 minute(s).\nTrapped!\n";
write({
  "good.in": INPUT,
  "bad.in": "Title\n1 1 3\nS.E\n1 1 3\nS?E\n",
  "utf16.in": Buffer.from(`\ufeff${INPUT}`, "utf16le"),
});

function shell(command, input = "") {
  const env = { ...process.env, PATH: join(folder, "node_modules/.bin") + delimiter + process.env.PATH };
  const { status, stdout, stderr } = spawnSync("bash", ["-o", "pipefail", "-c", command], {
    cwd: folder,
    env,
    input,
    encoding: "utf8",
  });
  return { status, stdout, stderr };
}

test("it prints exactly the judge's output, from a file or standard input", () => {
  for (const args of ["good.in", "utf16.in", "< good.in", "- < utf16.in"]) {
    assert.deepEqual(shell(`dungeon-escape ${args}`), { status: 0, stdout: ANSWERS, stderr: "" });
  }
});

test("--json prints the solutions", () => {
  assert.deepEqual(JSON.parse(shell("dungeon-escape --json good.in").stdout), solve_with_path(INPUT));
});

test("bad input exits 1, after the answers before the fault", () => {
  const { status, stdout, stderr } = shell("dungeon-escape bad.in");
  assert.deepEqual([status, stdout], [1, "Escaped in 2 minute(s).\n"]);
  assert.match(stderr, /^bad\.in:1:1: Skipped .*\nbad\.in:5:2: Dungeon 2, level 1: .*\n$/);
  assert.match(shell("dungeon-escape compare - good.in < bad.in").stderr, /^<stdin>:5:2: /);
});

test("an endless input is refused at the limit", () => {
  assert.match(shell("dungeon-escape < /dev/zero").stderr, /^<stdin>:1:1: .*64 MiB/);
});

test("bad usage exits 2 and says what was wrong", () => {
  for (const [args, words] of [
    ["--fast", /--fast/],
    ["a b", /not 2/],
    ["--seed 1", /does not take --seed/],
    ["generate --size 3x4", /--size/],
    ["generate --size 0x4x4", /--size/],
    ["generate --size 1x1x1", /at least 2 cells/],
    ["generate --kind castle", /--kind must be one of/],
    ["generate --seed 1.5", /--seed/],
    ["generate --count 0", /--count/],
    ["generate --count 99999999", /64 MiB/],
    ["compare good.in", /2 files/],
    ["compare - -", /only one/],
  ]) {
    const { status, stdout, stderr } = shell(`dungeon-escape ${args}`);
    assert.deepEqual([status, stdout], [2, ""], args);
    assert.match(stderr, words);
  }
});

test("a missing file or a closed pipe gives no stack trace", () => {
  const stderr = "dungeon-escape: cannot read nowhere.in: no such file or directory\n";
  assert.deepEqual(shell("dungeon-escape nowhere.in"), { status: 1, stdout: "", stderr });
  assert.deepEqual(shell("dungeon-escape generate --size 99x99x99 | head -1"), {
    status: 0,
    stdout: "99 99 99\n",
    stderr: "",
  });
});

test("generate gives each dungeon the next seed", () => {
  const dungeons = [7, 8].map((seed) => generate({ levels: 2, rows: 5, columns: 6, kind: "caves", seed }));
  assert.equal(shell("dungeon-escape generate --size 2x5x6 --kind caves --seed 7 --count 2").stdout, format(dungeons));
});

test("compare exits 1 unless accepted, and names the suspect", () => {
  assert.equal(shell("dungeon-escape checkup").stdout, checkup());
  assert.equal(shell("dungeon-escape compare good.in -", ANSWERS).status, 0);
  const { status, stdout } = shell("dungeon-escape compare good.in -", "Escaped in 3 minute(s).\nhello\nTrapped!");
  assert.equal(status, 1);
  assert.match(
    stdout,
    /^Dungeon 1: wrong.*\nDungeon 2: right\nExtra line: "hello"\nNot accepted.*\nSuspect counts-cells/,
  );
});

test("--help lists the commands, and --version is the package's and the crate's", () => {
  assert.match(shell("dungeon-escape --help").stdout, /generate.*checkup.*compare/s);
  const crate = /^version = "(.*)"/m.exec(readFileSync(join(ROOT, "Cargo.toml"), "utf8"))[1];
  assert.equal(shell("dungeon-escape --version").stdout, `${crate}\n`);
});

for (const page of ["README.md", "docs/api.md"]) {
  const blocks = (language) => [
    ...readFileSync(join(ROOT, page), "utf8").matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms")),
  ];

  test(`the examples in ${page} print what they say`, () => {
    assert.ok(blocks("js").length > 0);
    // In JavaScript, the comments that begin "// →" are the output.
    for (const [, code] of blocks("js")) {
      write({ "example.js": code });
      const expected = [...code.matchAll(/\/\/ → (.*)/g)].map(([, line]) => line);
      assert.deepEqual(run(process.execPath, "example.js").trim().split(/\n+/), expected);
    }
    for (const [, session] of blocks("console")) {
      for (const [, command, expected] of session.matchAll(/^\$ (.*)\n((?:[^$\n].*\n|\n)*)/gm)) {
        assert.equal(shell(`{ ${command}; } 2>&1`).stdout, expected, command);
      }
    }
  });
}
