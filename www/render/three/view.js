// The levels stacked in 3D, seen through a camera that can be turned. This is the entry of 3d.js.

import { MathUtils, PerspectiveCamera, Spherical, Vector3, WebGLRenderer } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { Stack } from "./stack.js";

/** @import { DrawingState } from "../level.js" */

/**
 * What each key adds to the turn and the tilt, and multiplies the distance by.
 * @type {Record<string, number[] | undefined>}
 */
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
/** The share of the view's width or height that a fitted stack takes. */
const FILL = 0.88;

export class View3D {
  #renderer;
  #camera = new PerspectiveCamera(FIELD_OF_VIEW, 1, 0.02, 60);
  #controls;
  /** @type {Stack | undefined} */
  #stack;
  /** Until the user moves the camera, the camera stays where it shows the whole stack. */
  #isFitted = true;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {WebGL2RenderingContext} context
   * @param {() => void} redraw
   */
  constructor(canvas, context, redraw) {
    this.#renderer = new WebGLRenderer({ canvas, context });
    this.#controls = Object.assign(new OrbitControls(this.#camera, canvas), { minDistance: 0.3, maxDistance: 30 });
    this.#controls.addEventListener("change", () => {
      this.#isFitted = false;
      redraw();
    });
    // A finger that moves up or down scrolls the page.
    canvas.style.touchAction = "pan-y";
    canvas.addEventListener("webglcontextrestored", redraw);
    canvas.addEventListener("keydown", (event) => {
      const key = KEYS[event.key];
      if (!key || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      const { position } = this.#camera;
      const { target } = this.#controls;
      const { radius, phi, theta } = new Spherical().setFromVector3(position.clone().sub(target));
      position.setFromSpherical(new Spherical(radius * key[2], phi + key[1], theta + key[0]).makeSafe()).add(target);
      this.#controls.update();
    });
  }

  /** The camera moves at the next drawing. */
  fit() {
    this.#isFitted = true;
  }

  /**
   * @param {DrawingState} state
   * @returns {string} a note on what is shown
   */
  draw(state) {
    if (this.#stack?.scene !== state.scene || this.#stack.palette !== state.palette) {
      this.#stack?.dispose();
      this.#stack = new Stack(state.scene, state.palette);
    }
    const { clientWidth, clientHeight } = this.#renderer.domElement;
    this.#renderer.setDrawingBufferSize(clientWidth, clientHeight, devicePixelRatio);
    this.#camera.aspect = clientWidth / clientHeight;
    this.#camera.updateProjectionMatrix();
    if (this.#isFitted) this.#frame(this.#stack.corner);
    const note = this.#stack.show(state, clientHeight);
    this.#renderer.render(this.#stack.world, this.#camera);
    return note;
  }

  /** Backs the camera away until all eight corners are in view. @param {Vector3} corner */
  #frame(corner) {
    const camera = this.#camera;
    camera.position.setFromSphericalCoords(1, 1.08, 0.42);
    camera.lookAt(this.#controls.target.set(0, 0, 0));
    const slope = FILL * Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2));
    const distances = Array.from({ length: 8 }, (_, signs) => {
      const [across, up, near] = new Vector3(signs & 1 ? 1 : -1, signs & 2 ? 1 : -1, signs & 4 ? 1 : -1)
        .multiply(corner)
        .applyQuaternion(camera.quaternion.clone().invert());
      return near + Math.max(Math.abs(across) / camera.aspect, Math.abs(up)) / slope;
    });
    camera.position.setLength(Math.max(...distances));
  }
}

window.View3D = View3D;
