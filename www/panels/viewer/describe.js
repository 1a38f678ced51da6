// A scene in words.

import { DIRECTIONS } from "../../../src/shared/moves.js";
import { ENCLOSED, EXIT, isCrossed, knownMinutes, moveBetween, positionOf, ROCK, START } from "../../dungeon.js";
import { ADDED, CURRENT, VISITED, WAITING } from "../../replay.js";
import { counted, number } from "../../ui/words.js";

/** @import { Scene, Size } from "../../dungeon.js" */
/** @import { Replay, Snapshot } from "../../replay.js" */
/** @import { DrawingState } from "../../render/level.js" */

/** @param {Scene} scene */
export function describeTrap({ reached, enclosed }) {
  const exit = enclosed ? `Rock encloses E, in a space of ${counted(enclosed, "cell")}.` : "There is no E.";
  return `S reaches ${counted(reached, "cell")}. ${exit}`;
}

/** Returns a canvas's accessible name. @type {(scene: Scene, level: number, isSearching: boolean) => string} */
export function describeLevel(scene, level, isSearching) {
  const area = scene.rows * scene.columns;
  const facts = [
    positionOf(scene, scene.start).level === level && "has the start",
    scene.cells.subarray(level * area, (level + 1) * area).includes(EXIT) && "has the exit",
    !isSearching && isCrossed(scene, level) && "on the route",
  ];
  return [`Level ${level + 1}`, ...facts.filter(Boolean)].join(", ");
}

/** @type {Record<number, string>} */
const STATES = { [VISITED]: "visited", [WAITING]: "waiting", [ADDED]: "just added", [CURRENT]: "just taken" };

/** Says only what the drawing shows at this moment. @type {(state: DrawingState, cell: number) => string} */
export function describeCell(state, cell) {
  const { scene, routeRange, snapshot } = state;
  const { level, row, column } = positionOf(scene, cell);
  const minutes = scene.minutes[cell];
  const what = { [ROCK]: "rock", [START]: "S", [EXIT]: "E" }[scene.cells[cell]];
  const isKnown = what !== "rock" && scene.outcome !== "pending";
  const isOnRoute = routeRange && scene.route[minutes] === cell && minutes >= routeRange[0] && minutes <= routeRange[1];
  const times = snapshot?.timesAdded?.[cell];
  const progress = times ? `added ${counted(times, "time")}` : snapshot && STATES[snapshot.states[cell]];
  const facts = [
    what,
    isKnown && describeDistance(state, cell),
    !what && isOnRoute && !times ? "on the route" : progress,
  ];
  return `Level ${level + 1}, row ${row + 1}, column ${column + 1}: ${facts.filter(Boolean).join(", ")}`;
}

/** @type {(state: DrawingState, cell: number) => string} */
function describeDistance(state, cell) {
  const minutes = knownMinutes(state, cell);
  if (minutes >= 0) return `${counted(minutes, "minute")} from S`;
  if (state.frontier !== null || state.snapshot) return "not reached yet";
  return minutes === ENCLOSED ? "enclosed by rock" : "out of reach";
}

/** Returns a cell's level, row and column, such as "1,4,2". @type {(size: Size, cell: number) => string} */
export function coordinatesOf(size, cell) {
  const { level, row, column } = positionOf(size, cell);
  return `${level + 1},${row + 1},${column + 1}`;
}

const LIST = new Intl.ListFormat("en-GB");

/**
 * Returns what a step of "Cell by cell" did, as a heading and the rest.
 * @type {(scene: Scene, replay: Replay, snapshot: Snapshot) => string[]}
 */
export function describeStep(scene, replay, { step, current, added }) {
  const queue = replay.search === "depth-first" ? "stack" : "queue";
  if (step === 0) return ["Start: ", `the ${queue} holds only S. A cell is written as (level,row,column).`];
  if (step === replay.lastStep) return describeEnd(scene, replay, queue);
  const directions = added.map((cell) => DIRECTIONS[moveBetween(scene, current, cell)]);
  const outcome = added.length
    ? `and added ${counted(added.length, "neighbour")}: ${LIST.format(directions)}.`
    : "and found no new neighbour to add.";
  return [`Took (${coordinatesOf(scene, current)}) `, `from the ${queue}, ${outcome}`];
}

/** @type {(scene: Scene, replay: Replay, queue: string) => string[]} */
function describeEnd({ moves }, { search, outcome, cells, breadthFirst }, queue) {
  const entries = cells.length === 1 ? "1 entry" : `${number(cells.length)} entries`;
  const comparison = search === "late-marking" ? ` Breadth-first search adds ${number(breadthFirst.entries)}.` : "";
  const total = `This search added ${entries}.${comparison}`;
  if (outcome === "stopped") return [`Stopped at the limit of ${entries}, `, `before the search ended.${comparison}`];
  if (outcome === "trapped") return ["Trapped: ", `the ${queue} is empty. ${total}`];
  const found = `Found E after ${counted(moves.length, "minute")}. `;
  if (search !== "depth-first") return [found, total];
  const shortest = breadthFirst.minutes ?? 0;
  return [
    found,
    shortest < moves.length ? `The shortest route takes ${number(shortest)}.` : "By luck, no route is shorter.",
  ];
}
