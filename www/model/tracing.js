// The search that "Cell by cell" replays. The checker's worker records the search, so the first load does not need it.

import { computed } from "@preact/signals-core";
import { JUDGES_SIDE } from "../../src/shared/sides.js";
import { JobRunner } from "../worker/job-runner.js";
import { input } from "./input.js";
import { resettingSignal } from "./resetting-signal.js";
import { dungeon } from "./strokes.js";

/** @import { Search } from "dungeon-escape" */
/** @typedef {ReturnType<typeof import("../worker/trace.js").traceSearch>} Traced */

/** @type {Search[]} */
export const SEARCHES = ["breadth-first", "depth-first", "late-marking"];
/** The choice belongs to the input, so that a wrong search never carries over to the next input. */
export const [search, setWantedSearch] = resettingSignal(input, () => SEARCHES[0]);

const MAX_CELLS = JUDGES_SIDE ** 3;
const TOO_LARGE = `“Cell by cell” is for dungeons up to ${Array(3).fill(JUDGES_SIDE).join(" × ")}, and this dungeon has more cells.`;

const request = computed(() => ({ dungeon: dungeon.value, search: search.value }));
/** The result for the current dungeon and search. It is null until the worker has answered. */
export const [traced, setTraced] = resettingSignal(request, () => /** @type {Traced | null} */ (null));
/** Why there will be no result, in words for the user. */
export const [traceFailure, setFailure] = resettingSignal(request, () => "");

const runner = new JobRunner();

/** Call this in an effect, which then runs again for each new dungeon or search. */
export function requestTrace() {
  const asked = request.value;
  const { dungeon, search } = asked;
  if (!dungeon) return;
  if (dungeon.cells.length > MAX_CELLS) return setFailure(TOO_LARGE);
  runner.run("traceSearch", { ...dungeon, cells: new TextDecoder().decode(dungeon.cells) }, search).then(
    (result) => asked === request.value && setTraced(result),
    (error) => setFailure(error.message),
  );
}
