// One level, enlarged, to zoom and pan.

import { clamp } from "../../clamp.js";
import { positionOf } from "../../dungeon.js";
import { drawingState } from "../../model/drawing-state.js";
import { tool } from "../../model/editing.js";
import { followMarker, revealLevel } from "../../model/events.js";
import { scene, subject } from "../../model/scene.js";
import { level, setLevel, view } from "../../model/view.js";
import { contextOf, drawLevel } from "../../render/level.js";
import { cellSides } from "../../render/tiling.js";
import { bind, byId, onClick } from "../../ui/elements.js";
import { listenForGestures, ZOOM_STEP } from "../../ui/gestures.js";
import { keepDrawn, resize } from "../../ui/redraw.js";
import { describeLevel } from "./describe.js";
import { listenForKeys } from "./keys.js";
import { listenForPointer } from "./pointer.js";

const MARGIN = 6;
const LARGEST_CELL = 200;

const sizeShown = () => scene.value ?? { levels: 1, rows: 1, columns: 1 };

export function mountEnlarged() {
  const holder = byId("view-enlarged");
  const canvas = byId("enlarged", HTMLCanvasElement);
  let zoom = 1;
  /** The point of the level that is in the middle of the canvas, as shares of its width and height. */
  let middle = [0.5, 0.5];

  /** Also brings the zoom and the middle back within their limits. */
  function frame() {
    const { rows, columns } = sizeShown();
    const density = devicePixelRatio;
    const size = [canvas.clientWidth, canvas.clientHeight].map((length) => Math.round(length * density));
    const room = size.map((length) => Math.max(1, length - 2 * MARGIN * density));
    const fitting = Math.min(room[0] / columns, room[1] / rows, LARGEST_CELL * density);
    zoom = clamp(zoom, 1, (LARGEST_CELL * density) / fitting);
    const sides = cellSides({ rows, columns }, fitting * zoom, density);
    const whole = [columns * sides.cellWidth, rows * sides.cellHeight];
    middle = middle.map((share, axis) => {
      const least = Math.min(0.5, room[axis] / 2 / whole[axis]);
      return clamp(share, least, 1 - least);
    });
    const [left, top] = size.map((length, axis) => Math.round(length / 2 - middle[axis] * whole[axis]));
    return { level: level.value, left, top, ...sides, density, size, whole };
  }

  const shown = () => view.value === "enlarged" && level.value >= 0 && drawingState.value;
  const redraw = keepDrawn(holder, shown, (state) => {
    const { size, whole, ...now } = frame();
    resize(canvas, size[0], size[1]);
    drawLevel(canvas, state, now);
    const context = Object.assign(contextOf(canvas), { strokeStyle: state.palette.css["strong-line"], lineWidth: 1 });
    context.strokeRect(now.left - 0.5, now.top - 0.5, whole[0] + 1, whole[1] + 1);
    canvas.classList.toggle("zoomed", zoom > 1);
  });

  /** @type {(across: number, down: number) => void} in CSS pixels */
  function pan(across, down) {
    const { whole, density } = frame();
    middle = [across, down].map((moved, axis) => middle[axis] - (moved * density) / whole[axis]);
    redraw();
  }

  /** The point stays where it is. @type {(factor: number, point?: { clientX: number, clientY: number }) => void} */
  function zoomBy(factor, point) {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const [across, down] = point ? [point.clientX - left - width / 2, point.clientY - top - height / 2] : [0, 0];
    const before = frame().whole;
    zoom *= factor;
    const after = frame().whole;
    pan(across * (1 - after[0] / before[0]), down * (1 - after[1] / before[1]));
  }

  /** Where a cell's middle is on its level, by shares, for each way in which it is out of view. @param {number} cell */
  function strayed(cell) {
    const { left, top, cellWidth, cellHeight, size, whole } = frame();
    const { row, column } = positionOf(sizeShown(), cell);
    return [(column + 0.5) * cellWidth, (row + 0.5) * cellHeight].map((place, axis) => {
      const shown = place + [left, top][axis];
      return shown < 0 || shown > size[axis] ? place / whole[axis] : null;
    });
  }

  /** @param {number} cell */
  function bringIntoView(cell) {
    middle = strayed(cell).map((share, axis) => share ?? middle[axis]);
    redraw();
  }

  listenForPointer(holder, () => [{ canvas, frame: frame() }]);
  listenForKeys(canvas, () => level.value);
  listenForGestures(canvas, { pan, zoomBy, isDragTaken: () => tool.value !== null });
  onClick("zoom-in", () => zoomBy(ZOOM_STEP));
  onClick("zoom-out", () => zoomBy(1 / ZOOM_STEP));
  onClick("zoom-fit", () => zoomBy(0));
  subject.subscribe(() => zoomBy(0));
  bind("enlarged", () => ({ ariaLabel: scene.value && describeLevel(scene.value, level.value) }));

  revealLevel.listen((cell) => {
    if (view.value !== "enlarged") return;
    if (cell !== undefined) bringIntoView(cell);
    if (!document.activeElement?.closest("#navigation, #check")) canvas.focus({ preventScroll: true });
  });
  followMarker.listen((cell, last) => {
    if (view.value !== "enlarged" || !scene.value) return;
    if (last !== null && (positionOf(scene.value, last).level !== level.value || strayed(last).some(Boolean))) return;
    setLevel(positionOf(scene.value, cell).level);
    bringIntoView(cell);
  });
}
