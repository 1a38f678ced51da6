// The levels side by side, one canvas each. Phones cap canvas memory, so only the levels in view hold pixels.

import { computed, effect } from "@preact/signals-core";
import { isCrossed, positionOf } from "../../dungeon.js";
import { drawingState } from "../../model/drawing-state.js";
import { tool } from "../../model/editing.js";
import { followMarker, revealLevel } from "../../model/events.js";
import { isSearching, playedScene } from "../../model/playback.js";
import { scene, subject } from "../../model/scene.js";
import { firstShown, lastShown, level, setLevel, showView, view } from "../../model/view.js";
import { drawLevel } from "../../render/level.js";
import { tile } from "../../render/tiling.js";
import { bind, byId, make } from "../../ui/elements.js";
import { keepDrawn, resize } from "../../ui/redraw.js";
import { describeLevel } from "./describe.js";
import { listenForKeys } from "./keys.js";
import { listenForPointer } from "./pointer.js";

/** Up to this number of levels, each level always keeps its pixels and is a tab stop. */
const FEW_TILES = 12;
/** In CSS pixels, around the levels. */
const PADDING = 8;
/** In CSS pixels, how far out of view a level may be and still be drawn. */
const NEAR = 100;

/** @param {number} level */
function makeTile(level) {
  const enlarge = () => showView("enlarged", level);
  const ariaLabel = `Enlarge level ${level + 1}`;
  const button = make("button", { onclick: enlarge, title: "Enlarge", ariaLabel }, `Level ${level + 1}`);
  const canvas = make("canvas", { role: "img", width: 0, height: 0, ondblclick: () => tool.value || enlarge() });
  canvas.setAttribute("aria-describedby", "keys");
  canvas.addEventListener("focus", () => setLevel(level));
  listenForKeys(canvas, () => level);
  return { level, button, canvas, figure: make("figure", {}, button, canvas) };
}

/** The tiles last while the same levels are shown, because a tile may have the focus or be under a stroke. */
const tiles = computed(() =>
  Array.from({ length: lastShown.value + 1 - firstShown.value }, (_, at) => makeTile(firstShown.value + at)),
);

export function mountLevels() {
  const scroller = byId("view-levels");
  const grid = byId("levels");
  let sides = { cellWidth: 1, cellHeight: 1 };
  const frameOf = (/** @type {number} */ level) => ({ level, left: 0, top: 0, ...sides, density: devicePixelRatio });
  const tileOf = (/** @type {number} */ level) => tiles.value[level - firstShown.value];
  /** @type {(element: HTMLElement, margin: number) => boolean} */
  const isInView = ({ offsetTop, offsetHeight }, margin) =>
    offsetTop + offsetHeight + margin > scroller.scrollTop &&
    offsetTop - margin < scroller.scrollTop + scroller.clientHeight;

  /** Sizes the levels, and returns the size of a level in canvas pixels. @param {import("../../dungeon.js").Size} size */
  function layOut({ rows, columns }) {
    const [width, height] = [scroller.clientWidth, scroller.clientHeight].map((length) => length - 2 * PADDING);
    const { perRow, ...fitted } = tile({ levels: tiles.value.length, rows, columns }, width, height, devicePixelRatio);
    sides = fitted;
    const pixels = [columns * sides.cellWidth, rows * sides.cellHeight].map(Math.round);
    const [across, down] = pixels.map((length) => length / devicePixelRatio);
    grid.style.cssText = `--per-row: ${perRow}; --width: ${across}px; --height: ${down}px`;
    return pixels;
  }

  /** Only the levels scroll, and not the page. */
  function scrollToLevel() {
    const { offsetTop, offsetHeight } = tileOf(level.value).figure;
    const lowest = offsetTop + offsetHeight + PADDING - scroller.clientHeight;
    scroller.scrollTop = Math.min(offsetTop - PADDING, Math.max(scroller.scrollTop, lowest));
  }

  /** @param {number[]} wanted */
  function scrollBy([, down]) {
    const before = scroller.scrollTop;
    scroller.scrollTop += down;
    return [0, scroller.scrollTop - before];
  }

  // An edit can change which levels are shown. The level that the user is at then keeps the focus, and stays in view.
  tiles.subscribe((tiles) => {
    const hadFocus = grid.contains(document.activeElement);
    grid.replaceChildren(...tiles.map(({ figure }) => figure));
    if (!scene.value || view.value !== "levels") return;
    layOut(scene.value);
    scrollToLevel();
    if (hadFocus) Object.assign(tileOf(level.value).canvas, { tabIndex: 0 }).focus({ preventScroll: true });
  });
  effect(() => {
    const played = playedScene.value;
    if (!played) return;
    for (const { level: at, figure, button, canvas } of tiles.value) {
      canvas.ariaLabel = describeLevel(played, at, isSearching.value);
      figure.classList.toggle("crossed", isCrossed(played, at));
      button.tabIndex = canvas.tabIndex = at === level.value || tiles.value.length <= FEW_TILES ? 0 : -1;
    }
    if (view.value === "levels") layOut(played);
  });
  // The search does not know the route's levels before it has found E.
  bind("levels", () => ({ className: isSearching.value ? "" : "found" }));
  subject.subscribe(() => scroller.scrollTo(0, 0));

  const shown = () => view.value === "levels" && tiles.value && drawingState.value;
  const redraw = keepDrawn(scroller, shown, (state) => {
    const [width, height] = layOut(state.scene);
    const held = tiles.value.map(({ figure }) => tiles.value.length <= FEW_TILES || isInView(figure, NEAR));
    tiles.value.forEach(({ level, canvas }, at) => {
      resize(canvas, held[at] ? width : 0, held[at] ? height : 0);
      if (held[at]) drawLevel(canvas, state, frameOf(level));
    });
  });
  scroller.addEventListener("scroll", redraw);
  const surfaces = () => tiles.value.map(({ level, canvas }) => ({ canvas, frame: frameOf(level) }));
  listenForPointer(scroller, surfaces, scrollBy);

  revealLevel.listen(() => {
    if (view.value !== "levels" || !scene.value) return;
    const { figure, canvas } = tileOf(level.value);
    figure.scrollIntoView({ block: "nearest" });
    if (document.activeElement?.matches("canvas, #all-levels, body")) canvas.focus({ preventScroll: true });
  });
  followMarker.listen((cell, last) => {
    if (view.value !== "levels" || !scene.value) return;
    const to = positionOf(scene.value, cell).level;
    const from = last === null ? null : positionOf(scene.value, last).level;
    if (to === from || (from !== null && tileOf(from) && !isInView(tileOf(from).figure, 0))) return;
    setLevel(to);
    scrollToLevel();
  });
}
