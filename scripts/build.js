// npm run build: the package in dist, and the site in www/dist.

import { say } from "./commands.js";
import { buildPackage } from "./package.js";
import { setUp } from "./setup.js";
import { buildSite } from "./site.js";

await setUp();
await buildPackage();
const packageOnly = process.argv.includes("--package-only");
if (!packageOnly) await buildSite();
say(packageOnly ? "Built the package in dist" : "Built the package in dist, and the site in www/dist");
