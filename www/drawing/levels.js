// The levels side by side, one canvas each. Phones cap canvas memory, so only those in view hold pixels.

import { byId, make } from "../elements.js";
import { state, update, watch } from "../state.js";
import { drawLevel } from "./draw.js";
import { keepDrawn, onResize } from "./moment.js";
import { describeLevel, makeInteractive } from "./pointing.js";
import { isCrossed } from "./route.js";
import { AT_A_GLANCE, pageOfLevels, tile } from "./tiling.js";

/** @import { Frame } from "./draw.js" */
/** @typedef {{ figure: HTMLElement, button: HTMLButtonElement, canvas: HTMLCanvasElement, inView: boolean }} Tile */

/** So few levels always keep their pixels. */
const FEW = 12;

export function mountLevels() {
  const [stage, grid] = [byId("stage"), byId("levels")];
  /** @type {Map<number, Tile>} */
  const tiles = new Map();
  let sides = { cellWidth: 1, cellHeight: 1 };
  /** @type {(level: number) => Frame} */
  const frameOf = (level) => ({ level, left: 0, top: 0, ...sides, density: devicePixelRatio });

  const redraw = keepDrawn("levels", (moment) => {
    for (const [level, { canvas, inView }] of tiles) {
      const isHeld = inView || tiles.size <= FEW;
      const width = isHeld ? Math.round(moment.scene.columns * sides.cellWidth) : 0;
      const height = isHeld ? Math.round(moment.scene.rows * sides.cellHeight) : 0;
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      if (isHeld) drawLevel(canvas, moment, frameOf(level));
    }
  });
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        for (const tile of tiles.values()) if (tile.canvas === target) tile.inView = isIntersecting;
      }
      redraw();
    },
    { rootMargin: "200px" },
  );

  /** @type {(level: number) => Tile} */
  function makeTile(level) {
    const enlarge = () => update({ view: "closeup", level });
    const button = make(
      "button",
      { onclick: enlarge, title: "Enlarge", ariaLabel: `Enlarge level ${level + 1}` },
      `Level ${level + 1}`,
    );
    const canvas = make("canvas", { role: "img", width: 0, height: 0, ondblclick: () => state.brush || enlarge() });
    canvas.setAttribute("aria-describedby", "keys");
    makeInteractive(canvas, () => frameOf(level));
    observer.observe(canvas);
    return { figure: make("figure", {}, button, canvas), button, canvas, inView: false };
  }

  function layOut() {
    const { scene } = state;
    if (scene && state.view !== "levels") return;
    const { level, first, count } = scene ? pageOfLevels(scene) : { level: 0, first: 0, count: 0 };
    // Tiles are kept where they can be, since one may have the focus or be in the middle of a stroke.
    if (count !== tiles.size || !tiles.has(first) || !tiles.has(first + count - 1)) {
      observer.disconnect();
      tiles.clear();
      for (let at = first; at < first + count; at++) tiles.set(at, makeTile(at));
      grid.replaceChildren(...[...tiles.values()].map(({ figure }) => figure));
    }
    if (!scene) return;

    const { overflowY, paddingLeft, paddingTop } = getComputedStyle(stage);
    const width = stage.clientWidth - 2 * Number.parseFloat(paddingLeft);
    // Where the whole page scrolls, the stage takes its height from the levels, and cannot give them one.
    const height = overflowY === "auto" ? stage.clientHeight - 2 * Number.parseFloat(paddingTop) : 420;
    const { perRow, ...fitted } = tile({ ...scene, levels: count }, width, height, devicePixelRatio);
    sides = fitted;
    grid.style.setProperty("--per-row", String(perRow));
    grid.classList.toggle("many", scene.levels > AT_A_GLANCE);
    for (const [at, { figure, button, canvas }] of tiles) {
      canvas.style.width = `${Math.round(scene.columns * sides.cellWidth) / devicePixelRatio}px`;
      canvas.style.height = `${Math.round(scene.rows * sides.cellHeight) / devicePixelRatio}px`;
      canvas.ariaLabel = describeLevel(scene, at);
      figure.classList.toggle("crossed", isCrossed(scene, at));
      button.tabIndex = canvas.tabIndex = at === level || count <= FEW ? 0 : -1;
    }
    update({ cellSize: Math.min(sides.cellWidth, sides.cellHeight) / devicePixelRatio });
    redraw();
  }

  watch(["scene", "view", "level", "routeOnly"], layOut);
  onResize(stage, layOut);
  watch(["turns", "view"], () => {
    const tile = state.view === "levels" && tiles.get(state.level);
    if (!tile) return;
    tile.figure.scrollIntoView({ block: "nearest" });
    if (state.cursor?.byKey || document.activeElement === document.body) tile.canvas.focus({ preventScroll: true });
  });
  watch(["scene"], () => state.cursor || state.draft || stage.scrollTo(0, 0));
}
