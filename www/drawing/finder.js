// Finds the route's levels among many.

import { byId, onClick } from "../elements.js";
import { pager } from "../pager.js";
import { positionOf } from "../solving/cells.js";
import { state, turnTo, update, watch } from "../state.js";
import { number } from "../words.js";
import { AT_A_GLANCE, LEVELS_A_PAGE, pageOfLevels } from "./tiling.js";

export function mountFinder() {
  const routeOnly = byId("route-only", HTMLInputElement);
  routeOnly.addEventListener("change", () => update({ routeOnly: routeOnly.checked }));
  const showPlace = pager("levels-pager", "level", LEVELS_A_PAGE, turnTo);
  const levelOf = (/** @type {"start" | "exit"} */ end) =>
    state.scene ? positionOf(state.scene, state.scene[end]).level : 0;
  onClick("find-start", () => turnTo(levelOf("start")));
  onClick("find-exit", () => turnTo(levelOf("exit")));

  watch(["scene", "view", "level", "routeOnly"], () => {
    const { scene } = state;
    byId("finder").hidden = !scene || scene.levels <= AT_A_GLANCE || state.view !== "levels";
    if (!scene) return;
    const [top, bottom] = (scene.crossed ?? []).map((level) => number(level + 1));
    const range = top === bottom ? `stays on level ${top}` : `crosses levels ${top} to ${bottom}`;
    byId("finder-range").textContent = `The route ${range}`;
    byId("finder-range").hidden = !scene.crossed;
    byId("route-only-label").hidden = !scene.crossed || scene.crossed[1] - scene.crossed[0] + 1 === scene.levels;
    byId("find-start").textContent = `S on level ${number(levelOf("start") + 1)}`;
    byId("find-exit").textContent = `E on level ${number(levelOf("exit") + 1)}`;
    byId("find-exit").hidden = scene.exit < 0;
    byId("levels-pager").hidden = !pageOfLevels(scene).isPaged;
    showPlace(state.level, scene.levels);
  });
}
