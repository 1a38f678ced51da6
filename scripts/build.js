// npm run build: the package in dist, and the site in www/dist.

import "./prepare.js";
import { say } from "./commands.js";
import { buildSite } from "./site.js";

await buildSite();
say("Built the package in dist, and the site in www/dist");
