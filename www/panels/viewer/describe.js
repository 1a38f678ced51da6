// A scene in words.

import { ENCLOSED, EXIT, isCrossed, positionOf, ROCK, START } from "../../dungeon.js";
import { counted } from "../../ui/words.js";

/** @import { Scene } from "../../dungeon.js" */
/** @import { DrawingState } from "../../render/level.js" */

/** @type {Record<string, string>} */
export const DIRECTIONS = { N: "north", S: "south", W: "west", E: "east", U: "up", D: "down" };

/** The straight parts of a route, such as "4 east" and "2 south". @type {(moves: string, mostLegs: number) => string[]} */
export function describeLegs(moves, mostLegs) {
  const legs = [];
  let minute = 0;
  for (let began = 0; minute < moves.length && legs.length < mostLegs; began = minute) {
    while (moves[minute] === moves[began]) minute++;
    legs.push(`${minute - began} ${DIRECTIONS[moves[began]]}`);
  }
  if (minute < moves.length) legs.push(`and ${counted(moves.length - minute, "more move")}`);
  return legs;
}

/** @param {Scene} scene */
export function describeTrap({ reached, enclosed }) {
  const exit = enclosed ? `Rock encloses E, in a space of ${counted(enclosed, "cell")}.` : "There is no E.";
  return `S reaches ${counted(reached, "cell")}. ${exit}`;
}

/** A canvas's accessible name. @type {(scene: Scene, level: number, isSearching: boolean) => string} */
export function describeLevel(scene, level, isSearching) {
  const area = scene.rows * scene.columns;
  const facts = [
    positionOf(scene, scene.start).level === level && "has the start",
    scene.cells.subarray(level * area, (level + 1) * area).includes(EXIT) && "has the exit",
    !isSearching && isCrossed(scene, level) && "on the route",
  ];
  return [`Level ${level + 1}`, ...facts.filter(Boolean)].join(", ");
}

/** Says only what the drawing shows at this moment. @type {(state: DrawingState, cell: number) => string} */
export function describeCell({ scene, front, stretch }, cell) {
  const { level, row, column } = positionOf(scene, cell);
  const minutes = scene.minutes[cell];
  const what = { [ROCK]: "rock", [START]: "S", [EXIT]: "E" }[scene.cells[cell]];
  const isKnown = what !== "rock" && scene.outcome !== "pending";
  const isOnRoute = stretch && scene.route[minutes] === cell && minutes >= stretch[0] && minutes <= stretch[1];
  const facts = [what, isKnown && describeDistance(minutes, front), !what && isOnRoute && "on the route"];
  return `Level ${level + 1}, row ${row + 1}, column ${column + 1}: ${facts.filter(Boolean).join(", ")}`;
}

/** @type {(minutes: number, front: number | null) => string} */
function describeDistance(minutes, front) {
  if (minutes >= 0 && minutes <= (front ?? Infinity)) return `${counted(minutes, "minute")} from S`;
  if (front !== null) return "not reached yet";
  return minutes === ENCLOSED ? "enclosed by rock" : "out of reach";
}
