// Builds the package alone, for `npm pack` and an install from git. An unpacked tarball has no crate, and skips this.

import { buildPackage } from "./package.js";
import { setUp } from "./setup.js";
import { buildWasm } from "./wasm.js";

await setUp();
await buildWasm();
await buildPackage();
