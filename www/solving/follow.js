// Keeps the answers and the scene in step with the input.

import { LEVELS_A_PAGE } from "../drawing/tiling.js";
import { state, update, watch } from "../state.js";
import { positionOf } from "./cells.js";
import { Solver } from "./solver.js";

/** @import { State } from "../state.js" */
/** @import { Scene } from "./scene.js" */

/** Work that is done sooner than this shows no progress bar. */
const PATIENCE_MS = 200;

export function followInput() {
  const solver = new Solver();
  solver.onProgress = (progress) => state.progress !== null && update({ progress });
  let timer = 0;
  let drawnReplacement = -1;

  watch(["text", "chosen", "replacements"], async () => {
    const { text, chosen, replacements } = state;
    clearTimeout(timer);
    timer = window.setTimeout(() => update({ progress: 0 }), PATIENCE_MS);
    try {
      const { report, scene } = await solver.run("examine", text, chosen, state.report?.text !== text);
      const isSameInput = drawnReplacement === replacements;
      drawnReplacement = replacements;
      update({ ...(report && { report: { ...report, text } }), ...showing(scene, isSameInput) });
    } catch (error) {
      update({ report: null, scene: null, problem: /** @type {Error} */ (error).message });
    }
    clearTimeout(timer);
    update({ progress: null });
  });
}

/**
 * While one dungeon is being edited, the view stays where it is.
 * @param {Scene | null} scene
 * @param {boolean} isSameInput
 * @returns {Partial<State>}
 */
function showing(scene, isSameInput) {
  const old = state.scene;
  const keys = /** @type {const} */ (["index", "levels", "rows", "columns"]);
  const isSame = isSameInput && scene && old && keys.every((key) => scene[key] === old[key]);
  const level =
    scene && (scene.levels > LEVELS_A_PAGE || state.view === "closeup") ? positionOf(scene, scene.start).level : 0;
  return { scene, minute: scene?.duration ?? 0, playing: false, ...(!isSame && { level, cursor: null }) };
}
