// The words under the drawing: how the search stands, the highlighted cell, and the legend.

import { effect, signal } from "@preact/signals-core";
import { drawingState } from "../../model/drawing-state.js";
import { refusal, tool } from "../../model/editing.js";
import { hasRoute, markedMinute, phase } from "../../model/playback.js";
import { scene } from "../../model/scene.js";
import { currentReport } from "../../model/solving.js";
import { cursor, showNumbers, view } from "../../model/view.js";
import { copy } from "../../ui/clipboard.js";
import { bind, byId, make, onClick } from "../../ui/elements.js";
import { counted } from "../../ui/words.js";
import { DIRECTIONS, describeCell, describeLegs, describeTrap } from "./describe.js";

/** The most straight parts of a route that the caption's line, and the dialog, show. */
const LEGS_IN_LINE = 40;
const LEGS_IN_DIALOG = 200_000;

/** For a mouse, and for a touch screen. */
const HINTS = {
  none: ["Point at a cell for its distance. Space plays; ← and → step.", "Tap a cell to see how far it is from S."],
  rock: ["Click or drag to add rock, or to clear it.", "Tap or drag to add or clear rock. Two fingers scroll."],
  start: ["Click the new cell for S.", "Tap the new cell for S."],
  exit: ["Click the new cell for E.", "Tap the new cell for E."],
  "3d": ["Drag or use the arrow keys to turn; + and − zoom.", "Drag sideways to turn, and pinch to zoom."],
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
  if (view.value !== "3d" && drawingState.value && cursor.value >= 0) {
    return refusal.value.cell === cursor.value ? refusal.value.reason : describeCell(drawingState.value, cursor.value);
  }
  const [forMouse, forTouch] = HINTS[view.value === "3d" ? "3d" : (tool.value ?? "none")];
  return matchMedia("(pointer: coarse)").matches ? forTouch : forMouse;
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
