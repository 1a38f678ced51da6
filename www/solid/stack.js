// The levels stacked in 3D, seen through a camera that can be turned. This is the entry of solid.js.

import { MathUtils, PerspectiveCamera, Spherical, Vector3, WebGLRenderer } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { Model } from "./model.js";

/** @import { Moment } from "../drawing/draw.js" */

/** What each key adds to the turn and the tilt, and multiplies the distance by. @type {Record<string, number[] | undefined>} */
const KEYS = {
  ArrowLeft: [0.15, 0, 1],
  ArrowRight: [-0.15, 0, 1],
  ArrowUp: [0, 0.1, 1],
  ArrowDown: [0, -0.1, 1],
  "+": [0, 0, 0.8],
  "=": [0, 0, 0.8],
  "-": [0, 0, 1.25],
};
const FIELD_OF_VIEW = 16;

export class Stack {
  #renderer;
  /** The model is scaled to a radius of 1. */
  #camera = new PerspectiveCamera(FIELD_OF_VIEW, 1, 0.02, 40);
  /** @type {Model | undefined} */
  #model;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {WebGL2RenderingContext} context
   * @param {() => void} redraw
   */
  constructor(canvas, context, redraw) {
    this.#renderer = new WebGLRenderer({ canvas, context });
    const { position } = this.#camera;
    position.setFromSphericalCoords(0.98 / Math.sin(MathUtils.degToRad(FIELD_OF_VIEW / 2)), 1.08, 0.42);
    const controls = Object.assign(new OrbitControls(this.#camera, canvas), { minDistance: 0.3, maxDistance: 20 });
    controls.addEventListener("change", redraw);
    // A finger that moves up or down scrolls the page.
    canvas.style.touchAction = "pan-y";
    canvas.addEventListener("webglcontextrestored", redraw);
    canvas.addEventListener("keydown", (event) => {
      const key = KEYS[event.key];
      if (!key || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      const { radius, phi, theta } = new Spherical().setFromVector3(
        new Vector3().subVectors(position, controls.target),
      );
      position
        .setFromSpherical(new Spherical(radius * key[2], phi + key[1], theta + key[0]).makeSafe())
        .add(controls.target);
      controls.update();
    });
  }

  /**
   * @param {Moment} moment
   * @returns {string} a note on what is shown
   */
  draw(moment) {
    if (this.#model?.scene !== moment.scene || this.#model.palette !== moment.palette) {
      this.#model?.dispose();
      this.#model = new Model(moment.scene, moment.palette);
    }
    const { clientWidth, clientHeight } = this.#renderer.domElement;
    this.#renderer.setDrawingBufferSize(clientWidth, clientHeight, devicePixelRatio);
    this.#camera.aspect = clientWidth / clientHeight;
    this.#camera.zoom = Math.min(1, this.#camera.aspect * 1.1);
    this.#camera.updateProjectionMatrix();
    const note = this.#model.show(moment, clientHeight * this.#camera.zoom);
    this.#renderer.render(this.#model.world, this.#camera);
    return note;
  }
}

window.DungeonStack = Stack;
