// What is drawn over the 3D model, so that nothing can hide it: the route, S, E and the marker.

import { CanvasTexture, Group, Sprite, SpriteMaterial, SRGBColorSpace } from "three";
import { Line2 } from "three/addons/lines/Line2.js";
import { LineGeometry } from "three/addons/lines/LineGeometry.js";
import { LineMaterial } from "three/addons/lines/LineMaterial.js";
import { clamp } from "../../clamp.js";
import { contextOf } from "../level.js";

/** @import { Palette } from "../palette.js" */
/** @import { Scene } from "../../dungeon.js" */

const MAX_SEGMENTS = 20_000;

/** A route of more minutes than this would be hard to follow, so only the moves next to the marker are bold. */
const MAX_BOLD_ROUTE = 600;
const BOLD_MOVES = 80;

export class Route extends Group {
  #route;
  #place;
  /** The minutes that one segment of the faint line stands for. */
  #stride;
  #faint;
  #faintRange = "";
  #bold;

  /**
   * @param {Scene} scene
   * @param {Palette} palette
   * @param {(cell: number) => number[]} place
   */
  constructor({ route }, { css }, place) {
    super();
    this.#route = route;
    this.#place = place;
    this.#stride = Math.ceil(route.length / MAX_SEGMENTS);
    /** @type {(color: string, linewidth: number, opacity: number) => Line2} */
    const line = (color, linewidth, opacity) => {
      const material = new LineMaterial({ color, linewidth, opacity, transparent: true, depthTest: false });
      const made = Object.assign(new Line2(new LineGeometry(), material), { renderOrder: 1 + this.children.length });
      this.add(made);
      return made;
    };
    this.#faint =
      route.length > MAX_BOLD_ROUTE ? line(css.path, 1.25, clamp(22 / Math.sqrt(route.length), 0.12, 0.6)) : null;
    this.#bold = [line(css.casing, 6, 1), line(css.path, 3.5, 1)];
  }

  /**
   * @param {number[] | null} routeRange the first and the last minute to draw
   * @returns {string} a note on what is bold
   */
  show(routeRange) {
    this.visible = routeRange !== null;
    if (!routeRange) return "";
    const [first, last] = routeRange;
    const from = this.#faint && first === 0 ? Math.max(0, last - BOLD_MOVES) : first;
    const to = this.#faint ? Math.min(last, from + BOLD_MOVES) : last;
    if (this.#faint && this.#faintRange !== routeRange.join()) {
      this.#faintRange = routeRange.join();
      this.#lay(this.#faint, first, last, this.#stride);
    }
    for (const line of this.#bold) this.#lay(line, from, to, 1);
    const [begins, ends] = [from, to].map((minute) => minute.toLocaleString("en"));
    return this.#faint ? `The route is long, so only minutes ${begins} to ${ends} are bold.` : "";
  }

  /** @type {(line: Line2, first: number, last: number, stride: number) => void} */
  #lay(line, first, last, stride) {
    const places = [];
    for (let minute = first; minute <= last; minute += stride) places.push(...this.#place(this.#route[minute]));
    line.visible = places.length > 3;
    line.geometry.dispose();
    if (line.visible) line.geometry = new LineGeometry().setPositions(places);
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
