// One dungeon as three.js objects.
//
// A few levels are all drawn, as floors with low walls. Many levels would hide each other, so then the model has only
// their outlines, one floor that follows the marker, and a mist of dots for the reached cells. In both cases the
// route is drawn over everything.

import {
  AmbientLight,
  BoxGeometry,
  BufferGeometry,
  CanvasTexture,
  Color,
  DirectionalLight,
  DoubleSide,
  Float32BufferAttribute,
  InstancedMesh,
  LineBasicMaterial,
  LineSegments,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  NearestFilter,
  PlaneGeometry,
  Points,
  PointsMaterial,
  SRGBColorSpace,
  Vector3,
  Scene as World,
} from "three";
import { ENCLOSED, positionOf, ROCK } from "../../dungeon.js";
import { drawLevel } from "../level.js";
import { badge, Route } from "./figures.js";

/** @import { DrawingState } from "../level.js" */
/** @import { Palette } from "../palette.js" */
/** @import { Scene } from "../../dungeon.js" */

const MAX_FLOORS = 7;
const MAX_WALLS = 12_000;
const MAX_OUTLINES = 30;
const MAX_POINTS = 20_000;

export class Stack {
  world = new World();
  #gap;
  #floors;
  #mist;
  #enclosed;
  #route;
  #badges;

  /**
   * @param {Scene} scene
   * @param {Palette} palette
   */
  constructor(scene, palette) {
    this.scene = scene;
    this.palette = palette;
    const { levels, rows, columns } = scene;
    const span = Math.max(rows, columns);
    const isFew = levels <= MAX_FLOORS;
    this.#gap = Math.max(1, isFew ? Math.min(0.55, 1.9 / levels) * span : (0.9 * span) / levels);
    const sides = new Vector3(columns, this.#gap * (levels - 1) + 1, rows);
    this.world.scale.setScalar(2 / sides.length());
    /** The vector from the middle to a corner. Its length is 1. */
    this.corner = sides.normalize();

    this.#floors = Array.from({ length: isFew ? levels : 1 }, () => this.#floor(isFew ? 0.92 : 0.7));
    this.#mist = isFew ? null : this.#reached();
    const enclosed = isFew ? [] : this.#sample((minutes) => minutes === ENCLOSED);
    this.#enclosed = this.#points(enclosed, () => palette.pixel.hatch);
    this.#route = new Route(scene, palette, (cell) => this.#place(cell));
    this.#badges = [
      badge("S", palette.css.start, palette),
      badge("E", palette.css.exit, palette),
      badge("", palette.css.text, palette),
    ];
    const sun = new DirectionalLight("white", 1.6);
    sun.position.set(1, 3, 2);
    this.world.add(
      this.#outlines(),
      ...this.#floors,
      this.#route,
      ...this.#badges,
      sun,
      new AmbientLight("white", 1.6),
    );
    if (this.#mist) this.world.add(this.#mist.points, this.#enclosed);
    if (isFew && scene.cells.length <= MAX_WALLS) this.world.add(this.#walls());
  }

  /**
   * @param {DrawingState} state
   * @param {number} height of the view, in CSS pixels
   * @returns {string} a note on what is shown
   */
  show(state, height) {
    const { scene, frontier, marker, snapshot } = state;
    const marked = snapshot ? snapshot.current : scene.markedCells[frontier ?? marker ?? scene.duration];
    const { level } = positionOf(scene, marked >= 0 ? marked : scene.start);
    this.#floors.forEach((floor, number) => {
      const texture = /** @type {CanvasTexture} */ (floor.material.map);
      const { image } = texture;
      const shown = this.#mist ? level : number;
      const sides = { cellWidth: image.width / scene.columns, cellHeight: image.height / scene.rows };
      drawLevel(image, state, { level: shown, left: 0, top: 0, ...sides, density: 2 }, { cellsOnly: true });
      texture.needsUpdate = true;
      floor.position.y = this.#height(shown);
    });
    this.#enclosed.visible = frontier === null;
    // The mist grows by minutes, so it cannot show a search that goes cell by cell.
    const minute = snapshot ? -1 : (frontier ?? scene.duration);
    this.#mist?.points.geometry.setDrawRange(0, this.#mist.minutes.findLastIndex((reached) => reached <= minute) + 1);
    [scene.start, scene.exit, marker ? scene.route[marker] : -1].forEach((cell, number) => {
      this.#badges[number].visible = cell >= 0;
      this.#badges[number].position.fromArray(this.#place(cell));
      this.#badges[number].scale.setScalar((number < 2 ? 7 : 5) / height / this.world.scale.x);
    });
    const floor = this.#mist ? `Only level ${level + 1} is drawn in full. ` : "";
    return floor + this.#route.show(state.routeRange);
  }

  dispose() {
    this.world.traverse((object) => {
      const { geometry, material } = /** @type {Partial<Mesh<BufferGeometry, MeshBasicMaterial>>} */ (object);
      for (const part of [geometry, material, material?.map]) part?.dispose();
      if (object instanceof InstancedMesh) object.dispose();
    });
  }

  /** @param {number} level */
  #height(level) {
    return ((this.scene.levels - 1) / 2 - level) * this.#gap;
  }

  /** Returns the point just above the middle of a cell's floor. @param {number} cell */
  #place(cell) {
    const { level, row, column } = positionOf(this.scene, cell);
    return [column - (this.scene.columns - 1) / 2, this.#height(level) + 0.08, row - (this.scene.rows - 1) / 2];
  }

  /** @param {number} opacity */
  #floor(opacity) {
    const { rows, columns } = this.scene;
    const image = document.createElement("canvas");
    const side = Math.max(1, Math.floor(512 / Math.max(rows, columns)));
    [image.width, image.height] = [columns, rows].map((count) => Math.min(count * side, 1024));
    const map = Object.assign(new CanvasTexture(image), {
      magFilter: NearestFilter,
      colorSpace: SRGBColorSpace,
      anisotropy: 4,
    });
    const material = new MeshBasicMaterial({ map, opacity, transparent: true, side: DoubleSide, depthWrite: false });
    return new Mesh(new PlaneGeometry(columns, rows).rotateX(-Math.PI / 2), material);
  }

  #walls() {
    const rock = [...this.scene.cells.keys()].filter((cell) => this.scene.cells[cell] === ROCK);
    const material = new MeshLambertMaterial({ color: this.palette.css.rock });
    const walls = new InstancedMesh(new BoxGeometry(1, 0.14, 1), material, rock.length);
    rock.forEach((cell, number) => {
      const [across, up, along] = this.#place(cell);
      walls.setMatrixAt(number, new Matrix4().setPosition(across, up, along));
    });
    return walls;
  }

  #outlines() {
    const { levels, rows, columns } = this.scene;
    const corners = [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, 1],
    ];
    /** @type {(corner: number, level: number) => number[]} */
    const point = (corner, level) => [
      (corners[corner % 4][0] * columns) / 2,
      this.#height(level),
      (corners[corner % 4][1] * rows) / 2,
    ];
    const count = Math.min(levels, MAX_OUTLINES);
    const outlined = Array.from({ length: count }, (_, number) =>
      Math.round((number * (levels - 1)) / Math.max(1, count - 1)),
    );
    const ends = corners.flatMap((_, corner) => [
      ...outlined.flatMap((level) => [point(corner, level), point(corner + 1, level)]),
      ...[point(corner, 0), point(corner, levels - 1)],
    ]);
    const geometry = new BufferGeometry().setAttribute("position", new Float32BufferAttribute(ends.flat(), 3));
    const opacity = levels <= MAX_FLOORS ? 0.6 : 0.22;
    return new LineSegments(
      geometry,
      new LineBasicMaterial({ color: this.palette.css["strong-line"], transparent: true, opacity }),
    );
  }

  #reached() {
    const { minutes, duration } = this.scene;
    const cells = this.#sample((reached) => reached >= 0 && reached <= duration).sort(
      (one, other) => minutes[one] - minutes[other],
    );
    const points = this.#points(
      cells,
      (cell) => this.palette.shades[Math.floor((255 * minutes[cell]) / Math.max(1, duration))],
    );
    return { points, minutes: cells.map((cell) => minutes[cell]) };
  }

  /**
   * Returns some of the cells whose minutes pass a test, spread evenly and without stripes.
   * @param {(minutes: number) => boolean} test
   */
  #sample(test) {
    const { minutes } = this.scene;
    const share = MAX_POINTS / minutes.reduce((count, reached) => count + Number(test(reached)), 0);
    const cells = [];
    for (let cell = 0; cell < minutes.length; cell++)
      if (test(minutes[cell]) && Math.random() < share) cells.push(cell);
    return cells;
  }

  /**
   * @param {number[]} cells
   * @param {(cell: number) => number} pixelOf
   */
  #points(cells, pixelOf) {
    const colours = cells.flatMap((cell) => {
      const [red, green, blue] = new Uint8Array(Uint32Array.of(pixelOf(cell)).buffer);
      return new Color().setRGB(red / 255, green / 255, blue / 255, SRGBColorSpace).toArray();
    });
    const places = cells.flatMap((cell) => this.#place(cell));
    const geometry = new BufferGeometry()
      .setAttribute("position", new Float32BufferAttribute(places, 3))
      .setAttribute("color", new Float32BufferAttribute(colours, 3));
    const dots = { size: cells.length < 2000 ? 6 : 3, sizeAttenuation: false, vertexColors: true };
    return new Points(geometry, new PointsMaterial({ ...dots, transparent: true, opacity: 0.75, depthWrite: false }));
  }
}
