// What leaves the page as a file or on paper: the input, its answers, one dungeon, and pictures of that dungeon.

import { computed } from "@preact/signals-core";
import { drawingState } from "../model/drawing-state.js";
import { exercise, shownDungeon, solution, tidyInput, tidyInputCaveat } from "../model/exports.js";
import { isCellByCell, position } from "../model/playback.js";
import { answerOf, currentReport, shortfall } from "../model/solving.js";
import { index } from "../model/strokes.js";
import { search } from "../model/tracing.js";
import { readPalette } from "../render/palette.js";
import { hasRoomForNumbers, MAX_PICTURE_LEVELS, picture } from "../render/picture.js";
import { bind, bindNote, byId, onClick } from "../ui/elements.js";
import { download } from "../ui/files.js";

/** @param {string} ending */
const fileName = (ending) => `dungeon-${index.value + 1}${ending}`;

const hasTooManyLevels = computed(() => (drawingState.value?.scene.levels ?? 0) > MAX_PICTURE_LEVELS);

/**
 * Draws in the light theme, which #paper always has.
 * @type {(content: Omit<import("../render/level.js").DrawingState, "palette">, subtitle?: string) => HTMLCanvasElement}
 */
function drawForPaper(content, subtitle = "") {
  const state = { ...content, palette: readPalette(byId("paper")) };
  return picture(state, `Dungeon ${index.value + 1}${subtitle}`, content === solution.value);
}

export function mountDownloads() {
  const dialog = byId("download", HTMLDialogElement);
  onClick("download-open", () => {
    const hasNumbers = !solution.value || hasRoomForNumbers(solution.value.scene);
    byId("download-solution-caveat").hidden = hasNumbers;
    dialog.showModal();
  });
  onClick("download-input", async () => download("dungeon.in", await tidyInput()));
  onClick("download-answers", () => download("dungeon.out", currentReport.value?.answers ?? ""));
  onClick("download-one", async () => download(fileName(".in"), await shownDungeon()));

  bind("download-input", () => ({ disabled: !currentReport.value }));
  bind("download-answers", () => ({ disabled: !currentReport.value?.count }));
  bind("download-one-item", () => ({ hidden: (currentReport.value?.count ?? 0) < 2 }));
  bind("download-one-name", () => ({ textContent: fileName(".in") }));
  for (const [kind, content] of Object.entries({ exercise, solution })) {
    bind(`download-${kind}`, () => ({ disabled: !exercise.value || hasTooManyLevels.value }));
    bind(`download-${kind}-name`, () => ({ textContent: fileName(`-${kind}.png`) }));
    onClick(`download-${kind}`, () => {
      if (!content.value || !currentReport.value) return;
      const title = kind === "solution" ? answerOf(currentReport.value, index.value) : "How many minutes from S to E?";
      drawForPaper(content.value, `: ${title}`).toBlob((blob) => blob && download(fileName(`-${kind}.png`), blob));
    });
  }
  bindNote("download-input-caveat", () => tidyInputCaveat.value);
  bindNote("download-answers-caveat", () => shortfall.value);
  bindNote("download-exercise-caveat", () =>
    hasTooManyLevels.value ? `A picture holds at most ${MAX_PICTURE_LEVELS} levels.` : "",
  );

  // The levels on the screen scroll, and only those in view have pixels. So printing shows a picture of them all.
  window.addEventListener("beforeprint", () => {
    if (!drawingState.value || hasTooManyLevels.value) return;
    const subtitle = isCellByCell.value ? `: ${search.value} search, step ${position.value}` : "";
    byId("paper").replaceChildren(drawForPaper(drawingState.value, subtitle));
  });
  window.addEventListener("afterprint", () => byId("paper").replaceChildren());
}
