// npm start: builds the page and serves it.

import "./build.js";
import { fail } from "./commands.js";
import { serve } from "./serve.js";
import { SITE } from "./site.js";

const { PORT } = process.env;
const { url } = await serve(SITE, Number(PORT || 8532))
  .catch((error) => (error.code === "EADDRINUSE" && !PORT ? serve(SITE, 0) : Promise.reject(error)))
  .catch((error) => fail(`Cannot serve on port ${PORT}; choose another with PORT. ${error.message}`));
console.log(`\nThe page is at ${url}`);
