// Everything that the drawing shows at this moment, gathered for `render`.

import { computed, signal } from "@preact/signals-core";
import { changes } from "./editing.js";
import {
  isCellByCell,
  isSearching,
  markedMinute,
  phase,
  playedScene,
  position,
  routeRange,
  snapshot,
} from "./playback.js";
import { cursor, wantsNumbers } from "./view.js";

/** @import { DrawingState } from "../render/level.js" */

const palette = signal(/** @type {DrawingState["palette"] | null} */ (null));

/** @param {DrawingState["palette"]} colours */
export function setPalette(colours) {
  palette.value = colours;
}

/** The scene, with the stroke that is under way. */
const drawn = computed(() => {
  if (!playedScene.value || changes.value.size === 0) return playedScene.value;
  const cells = playedScene.value.cells.slice();
  for (const [cell, content] of changes.value) cells[cell] = content;
  return { ...playedScene.value, cells };
});

export const drawingState = computed(
  /** @returns {DrawingState | null} */ () =>
    drawn.value &&
    palette.value && {
      scene: drawn.value,
      palette: palette.value,
      frontier: isSearching.value && !isCellByCell.value ? position.value : null,
      snapshot: snapshot.value,
      routeRange: routeRange.value,
      marker: phase.value === "walking" || phase.value === "tracing" ? markedMinute.value : null,
      numbers: wantsNumbers.value,
      cursor: cursor.value,
    },
);
