// npm run build: the package in dist, and the site in www/dist.

import { say } from "./commands.js";
import { buildPackage } from "./package.js";
import { setUp } from "./setup.js";

await setUp();
await buildPackage();
