// The words under the drawing: how the search stands, the highlighted cell, and the legend.

import { effect, signal } from "@preact/signals-core";
import { DIRECTIONS, describeLegs } from "../../../src/shared/moves.js";
import { drawingState } from "../../model/drawing-state.js";
import { refusal, tool } from "../../model/editing.js";
import { isCellByCell, isPlaying, markedMinute, phase, playedScene, replay, snapshot } from "../../model/playback.js";
import { scene } from "../../model/scene.js";
import { currentReport } from "../../model/solving.js";
import { search, traceFailure } from "../../model/tracing.js";
import { cursor, showNumbers, view } from "../../model/view.js";
import { copy } from "../../ui/clipboard.js";
import { bind, byId, make, onClick } from "../../ui/elements.js";
import { counted } from "../../ui/words.js";
import { describeCell, describeStep, describeTrap } from "./describe.js";

/** A leg is a straight part of a route. The caption's line and the dialog show at most this many legs. */
const LEGS_IN_LINE = 40;
const LEGS_IN_DIALOG = 200_000;

/** Each hint has one wording for a mouse, and one for a touch screen. */
const HINTS = {
  none: ["Point at a cell for its distance. Space plays; ← and → step.", "Tap a cell to see how far it is from S."],
  rock: ["Click or drag to add rock, or to clear it.", "Tap or drag to add or clear rock. Two fingers scroll."],
  start: ["Click the new cell for S.", "Tap the new cell for S."],
  exit: ["Click the new cell for E.", "Tap the new cell for E."],
  "3d": ["Drag or use the arrow keys to turn; + and − zoom.", "Drag sideways to turn, and pinch to zoom."],
};

/** Each leg is a box of its own, so a line that is too long ends between two legs. @param {string} moves */
function toLegs(moves) {
  const legs = describeLegs(moves, LEGS_IN_LINE);
  return legs.flatMap((leg, at) => [make("span", {}, at < legs.length - 1 ? `${leg},` : leg), " "]);
}

/** Returns how the search stands, as a heading and the rest. @returns {(string | Node)[]} */
function state() {
  if (playedScene.value && replay.value && snapshot.value) {
    return describeStep(playedScene.value, replay.value, snapshot.value);
  }
  if (isCellByCell.value) return ["", traceFailure.value || "Searching…"];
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
  // A screen reader speaks each step that the user takes. It could not keep up with playing.
  bind("state", () => ({ ariaLive: isCellByCell.value && !isPlaying.value ? "polite" : "off" }));
  bind("reading", () => ({ textContent: reading() }));

  const written = (/** @type {number} */ maxLegs) => describeLegs(playedScene.value?.moves ?? "", maxLegs).join(", ");
  bind("route-open", () => ({ hidden: !playedScene.value?.moves || phase.value !== "over" }));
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
  bind("legend-counts", () => ({ hidden: search.value !== "late-marking" }));
  const numbers = byId("numbers", HTMLInputElement);
  numbers.addEventListener("change", () => showNumbers(numbers.checked));
}
