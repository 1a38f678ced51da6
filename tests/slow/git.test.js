import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../scripts/commands.js";
import { scratchFolder } from "../package/installed.js";

test("installing from a git URL builds it", () => {
  const [repository, consumer] = [scratchFolder(), scratchFolder()];
  // The working tree, so that uncommitted changes are tested too.
  const git = (...args) => repository.run("git", "-c", "user.name=test", "-c", "user.email=test@example.com", ...args);
  git("init");
  git(`--work-tree=${ROOT}`, "add", "--all");
  git("commit", "--no-gpg-sign", "--message", "The working tree");
  // The build can then reuse the dependencies that are already compiled.
  process.env.CARGO_TARGET_DIR = join(ROOT, "target");
  consumer.run("npm", "install", "--no-audit", "--prefer-offline", `git+${pathToFileURL(repository.folder)}`);
  assert.equal(
    consumer.run(process.execPath, "--input-type=commonjs", "-p", 'require("dungeon-escape").solve("1 1 3 S.E")'),
    "Escaped in 2 minute(s).\n\n",
  );
});
