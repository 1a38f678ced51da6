// The words under the drawing: the route, the cell that is pointed at, and the legend.

import { byId, make } from "../elements.js";
import { EXIT, POCKET, positionOf, ROCK, START } from "../solving/cells.js";
import { state, update, watch } from "../state.js";
import { counted, number } from "../words.js";
import { NUMBERED_CELL } from "./draw.js";

/** @import { Scene } from "../solving/scene.js" */

/** @type {Record<string, string>} */
const DIRECTIONS = { N: "north", S: "south", W: "west", E: "east", U: "up", D: "down" };
const MOST_LEGS = 500;

/**
 * @param {Scene} scene
 * @returns {(string | Node)[]} a heading, and the rest
 */
function describeRoute({ escaped, moves, reached, pocket }) {
  if (!escaped) {
    const exit = pocket ? `E lies apart, in a pocket of ${counted(pocket, "cell")}.` : "There is no E.";
    return ["Trapped: ", `S is shut in a space of ${counted(reached, "cell")}. ${exit}`];
  }
  if (!moves) return ["Route: ", "too long to draw, at more than 5,000,000 cells."];
  const legs = [];
  let minute = 0;
  for (let began = 0; minute < moves.length && legs.length < MOST_LEGS; began = minute) {
    while (moves[minute] === moves[began]) minute++;
    legs.push(`${minute - began} ${DIRECTIONS[moves[began]]}`);
  }
  if (minute < moves.length) legs.push(`and ${counted(moves.length - minute, "more move")}`);
  return ["Route: ", ...legs.flatMap((leg) => [", ", make("span", {}, leg)]).slice(1)];
}

/**
 * @param {Scene} scene
 * @param {number} cell
 */
function describeCell(scene, cell) {
  const { level, row, column } = positionOf(scene, cell);
  const minutes = scene.minutes[cell];
  const what = { [ROCK]: "rock", [START]: "the start", [EXIT]: "the exit" }[scene.cells[cell]];
  const reach = minutes >= 0 ? `${counted(minutes, "minute")} from S` : "out of reach";
  const facts = [
    what,
    what !== "rock" && reach,
    minutes === POCKET && "in E's pocket",
    scene.trail[minutes] === cell && "on the route",
  ];
  return `Level ${level + 1}, row ${row + 1}, column ${column + 1}: ${facts.filter(Boolean).join(", ")}`;
}

export function mountFacts() {
  const [route, numbers] = [byId("route"), byId("numbers", HTMLInputElement)];
  // A long route scrolls, which the keyboard must be able to do.
  route.tabIndex = 0;
  numbers.addEventListener("change", () => update({ numbers: numbers.checked }));

  watch(["scene"], () => {
    if (!state.scene) return;
    const [heading, ...rest] = describeRoute(state.scene);
    route.replaceChildren(make("b", {}, heading), ...rest);
    route.scrollTop = 0;
    byId("wave-end").textContent = `${number(state.scene.duration)} min from S`;
  });
  watch(["scene", "cursor", "view"], () => {
    const { scene, cursor, view } = state;
    const hint =
      view === "solid"
        ? "Drag or use the arrow keys to turn it. Scroll or use + and − to zoom."
        : "Point at a cell to see how far it is from S.";
    byId("inspector").textContent = scene && cursor && view !== "solid" ? describeCell(scene, cursor.cell) : hint;
  });
  watch(["cellSize", "view"], () => {
    numbers.disabled = state.cellSize < NUMBERED_CELL || state.view === "solid";
    byId("numbers-item").title = numbers.disabled ? "Enlarge a level and zoom in to see the minutes in its cells" : "";
  });
}
