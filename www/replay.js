// One search, replayed one cell at a time. A step takes one entry from the queue, and adds that cell's neighbours.
// (Depth-first search has a stack, but this code calls both the queue.) Step 0 is before the first entry is taken.
//
// In the level `.SE`, breadth-first search has three entries and three steps:
//
//     entry     0   1   2          step      0   1        2   3
//     cell      S   .   E          takes         S        .   E
//     addedAt   0   1   1          waiting   S   . and E  E
//     takenAt   1   2   3

/**
 * @typedef {object} Replay
 * @property {import("dungeon-escape").Search} search
 * @property {"escaped" | "trapped" | "stopped"} outcome "stopped" if the search reached the limit of entries
 * @property {number} lastStep
 * @property {Int32Array} cells for each entry, its cell
 * @property {Int32Array} addedAt for each entry, the step that adds it
 * @property {Int32Array} takenAt for each entry, the step that takes it; more than `lastStep` if no step does
 * @property {{ entries: number, minutes: number | null }} breadthFirst the result of the correct search
 */

/**
 * The search just after one step.
 * @typedef {object} Snapshot
 * @property {number} step
 * @property {number} current the cell that the step took; -1 at step 0
 * @property {number[]} added the cells that the step added
 * @property {Int32Array} waiting the cells in the queue, beginning with the cell that will be taken next
 * @property {Uint8Array} states for each cell, one of the states below
 * @property {Int32Array | null} timesAdded for each cell; null in a search that never adds a cell twice
 */

export const [UNREACHED, VISITED, WAITING, ADDED, CURRENT] = [0, 1, 2, 3, 4];

/**
 * Reads all the entries up to the step. That is fast enough for every frame, so the slider can jump to any step.
 * @type {(replay: Replay, step: number, cellCount: number) => Snapshot}
 */
export function snapshotAt({ search, cells, addedAt, takenAt }, step, cellCount) {
  const states = new Uint8Array(cellCount);
  const timesAdded = new Int32Array(cellCount);
  const queue = new Int32Array(cells.length - step);
  const added = [];
  let queueLength = 0;
  let current = -1;
  for (let entry = 0; entry < cells.length && addedAt[entry] <= step; entry++) {
    const cell = cells[entry];
    const isWaiting = takenAt[entry] > step;
    timesAdded[cell]++;
    // With late marking a cell has many entries, and its latest entry gives its state.
    states[cell] = isWaiting ? WAITING : VISITED;
    if (isWaiting) queue[queueLength++] = cell;
    if (addedAt[entry] === step) added.push(cell);
    if (takenAt[entry] === step) current = cell;
  }
  for (const cell of added) states[cell] = ADDED;
  if (current >= 0) states[current] = CURRENT;
  const waiting = queue.subarray(0, queueLength);
  if (search === "depth-first") waiting.reverse();
  return { step, current, added, waiting, states, timesAdded: search === "late-marking" ? timesAdded : null };
}
