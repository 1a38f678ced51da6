// Which part of an enlarged level is in view. Lengths are in the canvas's own pixels, and pairs are across and down.

import { clamp } from "../../clamp.js";
import { scene } from "../../model/scene.js";
import { level } from "../../model/view.js";
import { middleOf } from "../../render/geometry.js";
import { cellSides } from "../../render/tiling.js";

/** In CSS pixels. */
const MARGIN = 6;
const MAX_CELL = 200;
/** This much of the level stays in view, however far the user drags. */
const MIN_IN_VIEW = 60;
/** A cell counts as in view if it is this far from the canvas's edge, so that its ring shows too. */
const CLEARANCE = 20;

const sizeShown = () => scene.value ?? { levels: 1, rows: 1, columns: 1 };

export class Camera {
  #canvas;
  /** At 1 the whole level fits, and is centred. */
  #zoom = 1;
  /** The point of the level that is in the middle of the canvas, as shares of the level's width and height. */
  #middle = [0.5, 0.5];

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
  }

  get isZoomed() {
    return this.#zoom > 1;
  }

  /** Returns where the level is drawn, with the size of the canvas and of the whole level. */
  frame() {
    const { rows, columns } = sizeShown();
    const density = devicePixelRatio;
    const size = [this.#canvas.clientWidth, this.#canvas.clientHeight].map((length) => Math.round(length * density));
    const room = size.map((length) => Math.max(1, length - 2 * MARGIN * density));
    const fitting = Math.min(room[0] / columns, room[1] / rows, MAX_CELL * density);
    const maxZoom = (MAX_CELL * density) / fitting;
    const sides = cellSides({ rows, columns }, fitting * Math.min(this.#zoom, maxZoom), density);
    const whole = [columns * sides.cellWidth, rows * sides.cellHeight];
    const [left, top] = size.map((length, axis) => Math.round(length / 2 - this.#middle[axis] * whole[axis]));
    return { level: level.value, left, top, ...sides, density, size, whole, maxZoom };
  }

  fit() {
    this.#zoom = 1;
    this.#middle = [0.5, 0.5];
  }

  /** Moves the level. @param {number[]} distance */
  pan(distance) {
    if (!this.isZoomed) return this.fit();
    const { size, whole, density } = this.frame();
    this.#middle = this.#middle.map((share, axis) => {
      const beyond = (size[axis] / 2 - MIN_IN_VIEW * density) / whole[axis];
      return clamp(share - distance[axis] / whole[axis], -beyond, 1 + beyond);
    });
  }

  /**
   * Moves the view as a scroll bar would, so never past the level's edge.
   * @param {number[]} wanted
   * @returns {number[]} how far the view moved
   */
  scroll(wanted) {
    const { left, top, size, whole, density } = this.frame();
    const moved = [left, top].map((edge, axis) => {
      const hiddenBefore = Math.max(0, CLEARANCE * density - edge);
      const hiddenAfter = Math.max(0, edge + whole[axis] + CLEARANCE * density - size[axis]);
      return this.isZoomed ? clamp(wanted[axis], -hiddenBefore, hiddenAfter) : 0;
    });
    this.pan(moved.map((length) => -length));
    return moved;
  }

  /** The part of the level that is at the canvas point `held` stays there. @type {(factor: number, held: number[]) => void} */
  zoom(factor, held) {
    const { left, top, size, whole, maxZoom } = this.frame();
    const shares = [left, top].map((edge, axis) => (held[axis] - edge) / whole[axis]);
    this.#zoom = clamp(this.#zoom * factor, 1, maxZoom);
    const after = this.frame().whole;
    this.#middle = shares.map((share, axis) => share - (held[axis] - size[axis] / 2) / after[axis]);
    this.pan([0, 0]);
  }

  /** Returns how far to scroll to centre a cell, or 0 along an axis where the cell is in view. @param {number} cell */
  distanceTo(cell) {
    const frame = this.frame();
    const sides = [frame.cellWidth, frame.cellHeight];
    return middleOf(sizeShown(), frame, cell).map((place, axis) => {
      const distance = place - frame.size[axis] / 2;
      const reach = Math.abs(distance) + Math.max(sides[axis] / 2, CLEARANCE * frame.density);
      return this.isZoomed && reach > frame.size[axis] / 2 + 1 ? distance : 0;
    });
  }
}
