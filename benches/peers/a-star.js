// The A* that a game developer would tune by hand. It trusts its arguments.
//
// The world is flat and padded, and nothing is cleared between queries. A move either keeps the estimate or adds 2 to
// it, so two stacks do the work of a heap.

/** @import { Position } from "dungeon-escape" */
/** @import { World } from "../worlds.js" */

const ROCK = 2 ** 30 - 1;
/** In place of a direction. */
const ORIGIN = 6;

export class AStar {
  /** @param {World} world */
  constructor({ levels, rows, columns, cells }) {
    this.line = columns + 1;
    this.area = (rows + 1) * this.line;
    this.steps = Int32Array.of(-this.area, this.area, -this.line, this.line, -1, 1);
    /** For each cell, `ROCK`; or 8 times the last query that closed it, plus the direction that entered it. */
    this.marks = new Int32Array((levels + 2) * this.area).fill(ROCK);
    this.query = 0;
    /** An entry is 8 times a cell, plus a direction. */
    this.stacks = [new Int32Array(6 * cells.length), new Int32Array(6 * cells.length)];
    for (let level = 0, cell = 0; level < levels; level++) {
      for (let row = 0; row < rows; row++) {
        const first = this.cellOf({ level, row, column: 0 });
        for (let column = 0; column < columns; column++) if (!cells[cell++]) this.marks[first + column] = 0;
      }
    }
  }

  /** @param {Position} position */
  cellOf({ level, row, column }) {
    return (level + 1) * this.area + row * this.line + column;
  }

  /** @type {(position: Position, isRock: boolean) => void} */
  set_rock(position, isRock) {
    this.marks[this.cellOf(position)] = isRock ? ROCK : 0;
  }

  /** @type {(from: Position, to: Position) => Position[] | null} */
  shortest_path(from, to) {
    const { line, area, marks } = this;
    const goal = this.cellOf(to);
    const closed = 8 * ++this.query;
    let [near, far] = this.stacks;
    let nearTop = 0;
    let farTop = 0;
    /** @type {(cell: number, direction: number, isTowardGoal: boolean) => void} */
    const offer = (cell, direction, isTowardGoal) => {
      if (marks[cell] >= closed) return;
      if (isTowardGoal) near[nearTop++] = 8 * cell + direction;
      else far[farTop++] = 8 * cell + direction;
    };
    offer(this.cellOf(from), ORIGIN, true);
    let minutes = Math.abs(to.level - from.level) + Math.abs(to.row - from.row) + Math.abs(to.column - from.column);
    for (; nearTop > 0; minutes += 2) {
      while (nearTop > 0) {
        const entry = near[--nearTop];
        const cell = entry >> 3;
        if (marks[cell] >= closed) continue;
        marks[cell] = closed + (entry & 7);
        if (cell === goal) return this.retrace(to, minutes);
        const level = ((cell / area) | 0) - 1;
        const row = ((cell - (level + 1) * area) / line) | 0;
        const column = cell - (level + 1) * area - row * line;
        offer(cell - area, 0, to.level < level);
        offer(cell + area, 1, to.level > level);
        offer(cell - line, 2, to.row < row);
        offer(cell + line, 3, to.row > row);
        offer(cell - 1, 4, to.column < column);
        offer(cell + 1, 5, to.column > column);
      }
      [near, far, nearTop, farTop] = [far, near, farTop, 0];
    }
    return null;
  }

  /** @type {(goal: Position, minutes: number) => Position[]} */
  retrace(goal, minutes) {
    const path = new Array(minutes + 1);
    let { level, row, column } = goal;
    for (let cell = this.cellOf(goal); minutes > 0; minutes--) {
      path[minutes] = { level, row, column };
      const direction = this.marks[cell] & 7;
      const sign = 2 * (direction & 1) - 1;
      cell -= this.steps[direction];
      if (direction < 2) level -= sign;
      else if (direction < 4) row -= sign;
      else column -= sign;
    }
    path[0] = { level, row, column };
    return path;
  }
}
