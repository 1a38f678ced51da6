// One level, enlarged, to zoom and pan.

import { clamp } from "../../clamp.js";
import { positionOf } from "../../dungeon.js";
import { drawingState } from "../../model/drawing-state.js";
import { tool } from "../../model/editing.js";
import { followMarker, revealLevel } from "../../model/events.js";
import { isSearching } from "../../model/playback.js";
import { scene, subject } from "../../model/scene.js";
import { cursor, level, setLevel, view } from "../../model/view.js";
import { cellAtPoint, middleOf, pinsOf } from "../../render/geometry.js";
import { contextOf, drawLevel } from "../../render/level.js";
import { bind, byId, isField, onClick } from "../../ui/elements.js";
import { listenForGestures } from "../../ui/gestures.js";
import { keepDrawn, resize } from "../../ui/redraw.js";
import { Camera } from "./camera.js";
import { describeLevel } from "./describe.js";
import { listenForKeys } from "./keys.js";
import { listenForPointer } from "./pointer.js";

const ZOOM_STEP = 1.6;
/** @type {Record<string, number | undefined>} */
const ZOOM_KEYS = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP };
/** In canvas pixels, how far inside its cell the wheel keeps the pointer, so that rounding cannot lose the cell. */
const INSET = 3;

/** @param {number[]} lengths in CSS pixels */
const toCanvasPixels = (lengths) => lengths.map((length) => length * devicePixelRatio);

export function mountEnlarged() {
  const holder = byId("view-enlarged");
  const canvas = byId("enlarged", HTMLCanvasElement);
  const camera = new Camera(canvas);

  const shown = () => view.value === "enlarged" && level.value >= 0 && drawingState.value;
  const redraw = keepDrawn(holder, shown, (state) => {
    const { size, whole, ...frame } = camera.frame();
    resize(canvas, size[0], size[1]);
    drawLevel(canvas, state, frame);
    const context = Object.assign(contextOf(canvas), { strokeStyle: state.palette.css["strong-line"], lineWidth: 1 });
    context.strokeRect(frame.left - 0.5, frame.top - 0.5, whole[0] + 1, whole[1] + 1);
    canvas.classList.toggle("zoomed", camera.isZoomed);
  });

  /** @param {number} cell */
  const isInView = (cell) =>
    scene.value && positionOf(scene.value, cell).level === level.value && !camera.distanceTo(cell).some(Boolean);

  /** Zooms around the wheel's pointer, or the finger of a pinch. @type {(factor: number, event: MouseEvent) => void} */
  function zoomAtPointer(factor, event) {
    if (!scene.value) return;
    const { left, top } = canvas.getBoundingClientRect();
    const point = toCanvasPixels([event.clientX - left, event.clientY - top]);
    const frame = camera.frame();
    const cell = event instanceof WheelEvent ? cellAtPoint(scene.value, frame, pinsOf(scene.value, frame), point) : -1;
    // The point of the cell that is nearest to the pointer. So from a pin, its cell comes under the pointer.
    const held = middleOf(scene.value, frame, cell).map((middle, axis) => {
      const reach = Math.max(0, [frame.cellWidth, frame.cellHeight][axis] / 2 - INSET);
      return clamp(point[axis], middle - reach, middle + reach);
    });
    camera.zoom(factor, cell < 0 ? point : held, point);
    redraw();
  }

  /** Zooms around the highlighted cell, or else the middle of the view. @param {number} factor */
  function zoomAtCursor(factor) {
    if (!scene.value) return;
    const frame = camera.frame();
    const middle = frame.size.map((length) => length / 2);
    const isHighlighted = positionOf(scene.value, cursor.value).level === level.value;
    camera.zoom(factor, isHighlighted ? middleOf(scene.value, frame, cursor.value) : middle);
    if (isHighlighted) camera.scroll(camera.distanceTo(cursor.value));
    redraw();
  }

  /** @type {(across: number, down: number) => void} */
  function pan(across, down) {
    camera.pan(toCanvasPixels([across, down]));
    redraw();
  }

  /** @param {number[]} wanted in CSS pixels */
  function scrollBy(wanted) {
    redraw();
    return camera.scroll(toCanvasPixels(wanted)).map((length) => length / devicePixelRatio);
  }

  /** @param {number} cell */
  function bringIntoView(cell) {
    camera.scroll(camera.distanceTo(cell));
    redraw();
  }

  function fit() {
    camera.fit();
    redraw();
  }

  listenForPointer(holder, () => [{ canvas, frame: camera.frame() }], scrollBy);
  listenForKeys(canvas, () => level.value);
  listenForGestures(canvas, { pan, zoomBy: zoomAtPointer, isDragTaken: () => tool.value !== null });
  document.addEventListener("keydown", ({ key, ctrlKey, metaKey, target }) => {
    const factor = ZOOM_KEYS[key];
    if (factor && view.value === "enlarged" && !ctrlKey && !metaKey && !isField(target)) zoomAtCursor(factor);
  });
  onClick("zoom-in", () => zoomAtCursor(ZOOM_STEP));
  onClick("zoom-out", () => zoomAtCursor(1 / ZOOM_STEP));
  onClick("zoom-fit", fit);
  subject.subscribe(fit);
  view.subscribe(fit);
  bind("enlarged", () => ({ ariaLabel: scene.value && describeLevel(scene.value, level.value, isSearching.value) }));

  revealLevel.listen((cell) => {
    if (view.value !== "enlarged") return;
    if (cell !== undefined) bringIntoView(cell);
    if (!document.activeElement?.closest("#navigation, #check")) canvas.focus({ preventScroll: true });
  });
  followMarker.listen((cell, last) => {
    if (view.value !== "enlarged" || !scene.value || (last !== null && !isInView(last))) return;
    setLevel(positionOf(scene.value, cell).level);
    bringIntoView(cell);
  });
}
