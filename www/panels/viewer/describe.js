// A scene in words.

import { EXIT, isCrossed, POCKET, positionOf, ROCK, START } from "../../dungeon.js";
import { counted } from "../../ui/words.js";

/** @import { Scene } from "../../dungeon.js" */

/** @type {Record<string, string>} */
export const DIRECTIONS = { N: "north", S: "south", W: "west", E: "east", U: "up", D: "down" };

/** Such as "4 east" and "2 south". @type {(moves: string, mostLegs: number) => string[]} */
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
export function describeTrap({ reached, pocket }) {
  const exit = pocket ? `E lies apart, in a pocket of ${counted(pocket, "cell")}.` : "There is no E.";
  return `S reaches ${counted(reached, "cell")}. ${exit}`;
}

/** A canvas's accessible name. @type {(scene: Scene, level: number) => string} */
export function describeLevel(scene, level) {
  const holds = (/** @type {number} */ cell) => cell >= 0 && positionOf(scene, cell).level === level;
  const facts = [
    holds(scene.start) && "has the start",
    holds(scene.exit) && "has the exit",
    isCrossed(scene, level) && "on the route",
  ];
  return [`Level ${level + 1}`, ...facts.filter(Boolean)].join(", ");
}

/** @type {(scene: Scene, cell: number) => string} */
export function describeCell(scene, cell) {
  const { level, row, column } = positionOf(scene, cell);
  const minutes = scene.minutes[cell];
  const what = { [ROCK]: "rock", [START]: "S", [EXIT]: "E" }[scene.cells[cell]];
  const reach =
    minutes >= 0 ? `${counted(minutes, "minute")} from S` : minutes === POCKET ? "in E's pocket" : "out of reach";
  const isKnown = what !== "rock" && scene.outcome !== "pending";
  const facts = [what, isKnown && reach, isKnown && !what && scene.route[minutes] === cell && "on the route"];
  return `Level ${level + 1}, row ${row + 1}, column ${column + 1}: ${facts.filter(Boolean).join(", ")}`;
}
