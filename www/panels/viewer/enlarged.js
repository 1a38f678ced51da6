// One level, enlarged, to zoom and pan.

import { positionOf } from "../../dungeon.js";
import { drawingState } from "../../model/drawing-state.js";
import { tool } from "../../model/editing.js";
import { followMarker, revealLevel } from "../../model/events.js";
import { isSearching, playedScene } from "../../model/playback.js";
import { scene, subject } from "../../model/scene.js";
import { cursor, level, setLevel, view } from "../../model/view.js";
import { middleOf } from "../../render/geometry.js";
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
    const { left, top } = canvas.getBoundingClientRect();
    camera.zoom(factor, toCanvasPixels([event.clientX - left, event.clientY - top]));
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
  bind("enlarged", () => ({
    ariaLabel: playedScene.value && describeLevel(playedScene.value, level.value, isSearching.value),
  }));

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
