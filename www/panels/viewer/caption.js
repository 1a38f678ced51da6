// The words under the drawing: how the search stands, the cell that is pointed at, and the legend.

import { effect, signal } from "@preact/signals-core";
import { refusal, tool } from "../../model/editing.js";
import { hasRoute, markedMinute, phase } from "../../model/playback.js";
import { scene } from "../../model/scene.js";
import { currentReport } from "../../model/solving.js";
import { cursor, showNumbers, view } from "../../model/view.js";
import { copy } from "../../ui/clipboard.js";
import { bind, byId, make, onClick } from "../../ui/elements.js";
import { counted } from "../../ui/words.js";
import { DIRECTIONS, describeCell, describeLegs, describeTrap } from "./describe.js";

/** More legs than the caption's line, and the dialog, can show. */
const LEGS_IN_LINE = 40;
const LEGS_IN_DIALOG = 200_000;

const HINTS = {
  none: "Point at a cell to see how far it is from S.",
  rock: "Click or drag to add rock, or to clear it.",
  start: "Choose the new cell for S.",
  exit: "Choose the new cell for E.",
};

/** Each leg is a box of its own, so a line that is too long ends between two. @param {string} moves */
function toLegs(moves) {
  const legs = describeLegs(moves, LEGS_IN_LINE);
  return legs.flatMap((leg, at) => [make("span", {}, at < legs.length - 1 ? `${leg},` : leg), " "]);
}

/** A heading, and the rest. @returns {(string | Node)[]} */
function state() {
  if (!scene.value || scene.value.outcome === "pending") return [""];
  const { outcome, moves, queued } = scene.value;
  const at = markedMinute.value;
  const distance = `${counted(at, "minute")} from S`;
  if (phase.value === "searching") return ["Queue: ", `${counted(queued[at], "cell")}, at ${distance}`];
  if (phase.value === "tracing") return ["Found E: ", `tracing the route back, now at ${distance}`];
  if (phase.value === "walking") return ["Next move: ", DIRECTIONS[moves[at]]];
  if (outcome === "trapped") return ["Trapped: ", describeTrap(scene.value)];
  return moves ? ["Route: ", ...toLegs(moves)] : ["Route: ", "too long to draw."];
}

function reading() {
  if (view.value === "3d") return "Drag or use the arrow keys to turn; + and − zoom.";
  if (!scene.value || cursor.value < 0) return HINTS[tool.value ?? "none"];
  return refusal.value.cell === cursor.value ? refusal.value.reason : describeCell(scene.value, cursor.value);
}

export function mountCaption() {
  effect(() => {
    const [heading, ...rest] = state();
    byId("state").replaceChildren(make("b", {}, heading), ...rest);
  });
  bind("state", () => ({ ariaBusy: String(!currentReport.value) }));
  bind("reading", () => ({ textContent: reading() }));

  const written = (/** @type {number} */ mostLegs) => describeLegs(scene.value?.moves ?? "", mostLegs).join(", ");
  bind("route-open", () => ({ hidden: !hasRoute.value || phase.value !== "over" }));
  onClick("route-open", () => {
    byId("route-text").textContent = written(LEGS_IN_DIALOG);
    byId("route-copied").textContent = "";
    byId("route", HTMLDialogElement).showModal();
  });
  onClick("route-copy", async () => {
    byId("route-copied").textContent = await copy(written(Infinity), "the route");
  });

  const isLegendOpen = signal(matchMedia("(min-width: 860px) and (min-height: 760px)").matches);
  onClick("legend-toggle", () => {
    isLegendOpen.value = !isLegendOpen.value;
  });
  bind("legend-toggle", () => ({ ariaExpanded: String(isLegendOpen.value) }));
  bind("legend", () => ({ hidden: !isLegendOpen.value }));
  const numbers = byId("numbers", HTMLInputElement);
  numbers.addEventListener("change", () => showNumbers(numbers.checked));
}
