// Collects the licence notices of everything that a build bundles. Those licences require that we pass them on.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fail, ROOT } from "./commands.js";
import { linkedCrates } from "./wasm.js";

/** @typedef {{ name: string, text: string }} Notice */

/** @param {string} file */
const read = (file) => readFileSync(file, "utf8").replaceAll("\r\n", "\n").trim();

/**
 * @param {string} name
 * @param {string} folder
 * @returns {Notice[]}
 */
function noticesIn(name, folder) {
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  if (files.length === 0) fail(`${name} is bundled, but has no licence file in ${folder}.`);
  // Most crates offer a choice of MIT and Apache. We choose MIT.
  const offersMit = files.some((file) => /MIT/.test(file));
  const chosen = files.filter((file) => !(offersMit && /APACHE/.test(file)));
  return chosen.map((file) => ({ name, text: read(join(folder, file)) }));
}

/** Rust's standard library is linked into the WebAssembly, but `cargo metadata` does not list it. @returns {Notice} */
function standardLibraryNotice() {
  const copyright = "Copyright (c) The Rust Project Contributors\nCopyright (c) 2014 Alex Crichton";
  const text = read(join(ROOT, "LICENSE")).replace(/^Copyright .*/m, copyright);
  return { name: "The Rust standard library, with its allocator dlmalloc", text };
}

/** @param {import("esbuild").Metafile[]} metafiles */
function npmNotices(metafiles) {
  const files = metafiles.flatMap(({ inputs }) => Object.keys(inputs));
  const folders = new Set(files.flatMap((file) => file.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  return [...folders].sort().flatMap((folder) => {
    const { name, version } = JSON.parse(read(join(ROOT, folder, "package.json")));
    return noticesIn(`${name} ${version}`, join(ROOT, folder));
  });
}

/**
 * The notices for our own code, the WebAssembly, and the npm packages that esbuild bundled.
 * @param {import("esbuild").Metafile[]} metafiles
 */
export function licenseText(metafiles) {
  const notices = [
    ...noticesIn("dungeon-escape", ROOT),
    standardLibraryNotice(),
    ...linkedCrates().flatMap((crate) => noticesIn(`${crate.name} ${crate.version}`, dirname(crate.manifest_path))),
    ...npmNotices(metafiles),
  ];
  const sections = [...new Set(notices.map(({ text }) => text))].map((text) => {
    const names = notices.filter((notice) => notice.text === text).map(({ name }) => name);
    return `${"=".repeat(80)}\n${names.join("\n")}\n\n${text}\n`;
  });
  return ["The licences of dungeon-escape, and of the software that it bundles.\n", ...sections].join("\n");
}
