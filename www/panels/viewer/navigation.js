// The bar that goes to a level, to S or to E.

import { positionOf } from "../../dungeon.js";
import { scene } from "../../model/scene.js";
import {
  goToCell,
  goToLevel,
  isPaged,
  LEVELS_PER_PAGE,
  level,
  levelCount,
  offersRouteOnly,
  showRouteOnly,
  showView,
  view,
} from "../../model/view.js";
import { bind, byId, onClick } from "../../ui/elements.js";
import { pager } from "../../ui/pager.js";
import { number } from "../../ui/words.js";

export function mountNavigation() {
  const isEnlarged = () => view.value === "enlarged";
  onClick("all-levels", () => showView("levels"));
  for (const id of ["all-levels", "zoom"]) bind(id, () => ({ hidden: !isEnlarged() }));
  bind("level-pager", () => ({ hidden: !isEnlarged() && !(isPaged.value && view.value === "levels") }));
  const place = () => ({ at: level.value, count: levelCount.value, stride: isEnlarged() ? 1 : LEVELS_PER_PAGE });
  pager("level-pager", "level", place, goToLevel);

  bind("ends", () => ({ hidden: view.value === "3d" }));
  for (const [end, letter] of /** @type {const} */ ([
    ["start", "S"],
    ["exit", "E"],
  ])) {
    const cell = () => scene.value?.[end] ?? -1;
    onClick(`find-${end}`, () => goToCell(cell()));
    bind(`find-${end}`, () => {
      const at = scene.value && cell() >= 0 ? positionOf(scene.value, cell()).level : null;
      return {
        disabled: at === null,
        textContent: at === null ? `No ${letter}` : `${letter} on level ${number(at + 1)}`,
      };
    });
  }

  const routeOnly = byId("route-only", HTMLInputElement);
  routeOnly.addEventListener("change", () => showRouteOnly(routeOnly.checked));
  bind("route-only-label", () => ({ hidden: !offersRouteOnly.value }));
}
