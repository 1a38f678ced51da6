// The temporary folder that holds everything that a build and its runs write.

import { lstatSync, mkdtempSync, readdirSync, rmdirSync, unlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const makeTemporaryFolder = () => mkdtempSync(join(tmpdir(), "dungeon-escape-"));

/**
 * Removes the folder when `use` has finished, or when we exit before that.
 * @type {<Result>(use: (folder: string) => Promise<Result>) => Promise<Result>}
 */
export async function withTemporaryFolder(use) {
  const folder = makeTemporaryFolder();
  const cleanUp = () => remove(folder);
  process.on("exit", cleanUp);
  try {
    return await use(folder);
  } finally {
    process.off("exit", cleanUp);
    cleanUp();
  }
}

/**
 * We avoid `rmSync`, because on Windows it aborts Node 23.0 to 24.13 if the path is not ASCII.
 * @param {string} path a file or a folder
 */
export function remove(path) {
  try {
    if (!lstatSync(path).isDirectory()) return unlinkSync(path);
    for (const name of readdirSync(path)) remove(join(path, name));
    rmdirSync(path);
  } catch {
    // A virus scanner may hold a file open. It is better to leave the file than to lose the verdict.
  }
}
