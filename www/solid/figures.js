// What is drawn over the 3D model, so that nothing can hide it: the route, S, E and the marker.

import { CanvasTexture, Sprite, SpriteMaterial, SRGBColorSpace } from "three";
import { Line2 } from "three/addons/lines/Line2.js";
import { LineGeometry } from "three/addons/lines/LineGeometry.js";
import { LineMaterial } from "three/addons/lines/LineMaterial.js";
import { contextOf } from "../drawing/draw.js";

/** @import { Palette } from "../drawing/palette.js" */
/** @import { Scene } from "../solving/scene.js" */

const MOST_SEGMENTS = 40_000;

/**
 * The route, on a casing if it is short. The longer it is, the thinner.
 * Each line's `userData.stride` is the minutes that one segment stands for.
 * @param {Scene} scene
 * @param {Palette} palette
 * @param {(cell: number) => number[]} place
 */
export function routeLines({ trail }, palette, place) {
  if (trail.length === 0) return [];
  const stride = Math.ceil(trail.length / MOST_SEGMENTS);
  const geometry = new LineGeometry().setPositions(
    [...trail.filter((_, minute) => minute % stride === 0)].flatMap(place),
  );
  const linewidth = Math.max(1, 6 - 1.25 * Math.log10(trail.length));
  const layers = [
    { color: palette.css.casing, linewidth: linewidth + 2.5 },
    { color: palette.css.path, linewidth },
  ];
  return layers.slice(trail.length > 1000 ? 1 : 0).map((layer, number) => {
    const material = new LineMaterial({
      ...layer,
      transparent: true,
      opacity: trail.length > 10_000 ? 0.4 : 1,
      depthTest: false,
    });
    return Object.assign(new Line2(geometry, material), { renderOrder: 1 + number, userData: { stride } });
  });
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
    renderOrder: 3,
  });
}
