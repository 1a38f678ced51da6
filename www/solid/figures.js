// What is drawn over the 3D model, so that nothing can hide it: the route, S, E and the marker.

import { CanvasTexture, Group, Sprite, SpriteMaterial, SRGBColorSpace } from "three";
import { Line2 } from "three/addons/lines/Line2.js";
import { LineGeometry } from "three/addons/lines/LineGeometry.js";
import { LineMaterial } from "three/addons/lines/LineMaterial.js";
import { clamp } from "../clamp.js";
import { contextOf } from "../drawing/draw.js";

/** @import { Palette } from "../drawing/palette.js" */
/** @import { Scene } from "../solving/scene.js" */

const MOST_SEGMENTS = 40_000;

/** A route of more minutes than this would be a tangle, so only its latest stretch is drawn in full. */
const LONG = 600;
const STRETCH = 80;

export class Route extends Group {
  #trail;
  #place;
  /** The minutes that one segment of the faint line stands for. */
  #stride;
  #faint;
  #bold;

  /**
   * @param {Scene} scene
   * @param {Palette} palette
   * @param {(cell: number) => number[]} place
   */
  constructor({ trail }, { css }, place) {
    super();
    this.#trail = trail;
    this.#place = place;
    this.#stride = Math.ceil(trail.length / MOST_SEGMENTS);
    /** @type {(color: string, linewidth: number, opacity: number) => Line2} */
    const line = (color, linewidth, opacity) => {
      const material = new LineMaterial({ color, linewidth, opacity, transparent: true, depthTest: false });
      const made = Object.assign(new Line2(new LineGeometry(), material), { renderOrder: 1 + this.children.length });
      this.add(made);
      return made;
    };
    this.#faint = trail.length > LONG ? line(css.path, 1.25, clamp(22 / Math.sqrt(trail.length), 0.12, 0.6)) : null;
    this.#faint?.geometry.setPositions([...trail.filter((_, minute) => minute % this.#stride === 0)].flatMap(place));
    this.#bold = [line(css.casing, 6, 1), line(css.path, 3.5, 1)];
  }

  /** @param {number} minute */
  walkTo(minute) {
    if (this.#faint) this.#faint.geometry.instanceCount = Math.floor(minute / this.#stride);
    const cells = [...this.#trail.subarray(this.#faint ? Math.max(0, minute - STRETCH) : 0, minute + 1)];
    for (const line of this.#bold) {
      line.visible = cells.length > 1;
      line.geometry.dispose();
      if (line.visible) line.geometry = new LineGeometry().setPositions(cells.flatMap(this.#place));
    }
  }
}

/**
 * @param {"S" | "E" | ""} letter
 * @param {string} colour
 * @param {Palette} palette
 */
export function badge(letter, colour, { css }) {
  const image = Object.assign(document.createElement("canvas"), { width: 64, height: 64 });
  const context = Object.assign(contextOf(image), { fillStyle: colour, strokeStyle: css.casing, lineWidth: 6 });
  context.roundRect(4, 4, 56, 56, letter === "E" ? 9 : 28);
  context.fill();
  context.stroke();
  Object.assign(context, { fillStyle: css.casing, font: "700 38px system-ui, sans-serif", textAlign: "center" });
  context.fillText(letter, 32, 46);
  const map = Object.assign(new CanvasTexture(image), { colorSpace: SRGBColorSpace });
  return Object.assign(new Sprite(new SpriteMaterial({ map, depthTest: false, sizeAttenuation: false })), {
    renderOrder: 4,
  });
}
