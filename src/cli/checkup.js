// dungeon-escape checkup: a small input that exposes the usual mistakes.

import { checkup } from "dungeon-escape";
import { NO_OPERANDS } from "./usage.js";

/** @type {import("./usage.js").Command} */
export default {
  flags: [],
  operands: NO_OPERANDS,
  run() {
    process.stdout.write(checkup());
    return 0;
  },
};
