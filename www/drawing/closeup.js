// One level, enlarged, to zoom and pan.

import { clamp } from "../clamp.js";
import { byId, onClick } from "../elements.js";
import { pager } from "../pager.js";
import { positionOf } from "../solving/cells.js";
import { state, update, watch } from "../state.js";
import { contextOf, drawLevel } from "./draw.js";
import { listenForGestures } from "./gestures.js";
import { keepDrawn, onResize } from "./moment.js";
import { describeLevel, makeInteractive } from "./pointing.js";
import { cellSides } from "./tiling.js";

/** @import { Scene } from "../solving/scene.js" */
/** @import { Frame } from "./draw.js" */

const MARGIN = 14;
const LARGEST_CELL = 160;

export function mountCloseup() {
  const [holder, canvas] = [byId("closeup"), byId("closeup-canvas", HTMLCanvasElement)];
  let zoom = 1;
  /** The point of the level that is in the middle of the canvas, as shares of its width and height. */
  let middle = [0.5, 0.5];

  /** Also brings the zoom and the middle back within their limits. @returns {Frame} */
  function frame() {
    const [{ rows = 1, columns = 1 } = {}, density] = [state.scene ?? undefined, devicePixelRatio];
    const room = [canvas.width, canvas.height].map((length) => Math.max(1, length - 2 * MARGIN * density));
    const fitting = Math.min(room[0] / columns, room[1] / rows, (LARGEST_CELL / 2) * density);
    zoom = clamp(zoom, 1, (LARGEST_CELL * density) / fitting);
    const sides = cellSides({ rows, columns }, fitting * zoom, density);
    const whole = [columns * sides.cellWidth, rows * sides.cellHeight];
    middle = middle.map((share, axis) => {
      const least = Math.min(0.5, room[axis] / 2 / whole[axis]);
      return clamp(share, least, 1 - least);
    });
    const [left, top] = [canvas.width, canvas.height].map((length, axis) =>
      Math.round(length / 2 - middle[axis] * whole[axis]),
    );
    return { level: state.level, left, top, ...sides, density };
  }

  const redraw = keepDrawn("closeup", (moment) => {
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((length) =>
      Math.round(length * devicePixelRatio),
    );
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const now = frame();
    drawLevel(canvas, moment, now);
    const context = Object.assign(contextOf(canvas), { strokeStyle: moment.palette.css["strong-line"], lineWidth: 1 });
    const [across, down] = [moment.scene.columns * now.cellWidth, moment.scene.rows * now.cellHeight];
    context.strokeRect(now.left - 0.5, now.top - 0.5, across + 1, down + 1);
    holder.classList.toggle("zoomed", zoom > 1);
    update({ cellSize: Math.min(now.cellWidth, now.cellHeight) / now.density });
  });
  onResize(holder, redraw);
  makeInteractive(canvas, frame);

  /** @type {(across: number, down: number) => void} in CSS pixels */
  function pan(across, down) {
    const [{ rows = 1, columns = 1 } = {}, { cellWidth, cellHeight, density }] = [state.scene ?? undefined, frame()];
    middle = [
      middle[0] - (across * density) / (columns * cellWidth),
      middle[1] - (down * density) / (rows * cellHeight),
    ];
    redraw();
  }

  /**
   * @param {number} factor
   * @param {{ clientX: number, clientY: number }} [point] which stays where it is
   */
  function zoomBy(factor, point) {
    const box = canvas.getBoundingClientRect();
    const [across, down] = point
      ? [point.clientX - box.left - box.width / 2, point.clientY - box.top - box.height / 2]
      : [0, 0];
    const before = frame();
    zoom *= factor;
    const after = frame();
    pan(across * (1 - after.cellWidth / before.cellWidth), down * (1 - after.cellHeight / before.cellHeight));
  }

  /** @type {(scene: Scene, cell: number) => void} */
  function bringIntoView(scene, cell) {
    const [{ row, column }, { left, top, cellWidth, cellHeight }] = [positionOf(scene, cell), frame()];
    const [across, down] = [left + column * cellWidth, top + row * cellHeight];
    if (across < 0 || across + cellWidth > canvas.width) middle[0] = (column + 0.5) / scene.columns;
    if (down < 0 || down + cellHeight > canvas.height) middle[1] = (row + 0.5) / scene.rows;
  }

  listenForGestures(canvas, pan, zoomBy);
  canvas.addEventListener("keydown", ({ key }) => key === "Escape" && update({ view: "levels" }));
  onClick("zoom-in", () => zoomBy(1.6));
  onClick("zoom-out", () => zoomBy(1 / 1.6));
  onClick("zoom-fit", () => zoomBy(0));
  onClick("closeup-close", () => update({ view: "levels" }));
  const showPlace = pager("closeup-pager", "level", 1, (level) => update({ level, cursor: null }));

  watch(["cursor"], () => state.scene && state.cursor?.byKey && bringIntoView(state.scene, state.cursor.cell));
  watch(["minute"], () => {
    const { scene, minute, view } = state;
    if (view !== "closeup" || !scene?.moves || (state.brush && !state.playing)) return;
    bringIntoView(scene, scene.trail[minute]);
    update({ level: positionOf(scene, scene.trail[minute]).level });
  });
  watch(["scene", "level"], () => {
    if (!state.scene) return;
    canvas.ariaLabel = describeLevel(state.scene, state.level);
    showPlace(state.level, state.scene.levels);
  });
  watch(["view"], () => {
    if (state.view !== "closeup") return;
    zoom = 1;
    canvas.focus();
  });
}
