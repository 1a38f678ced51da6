// The dialog that downloads the input, its answers, one dungeon and the drawing.

import { drawingState } from "../model/drawing-state.js";
import { shownDungeon, tidyInput, tidyInputCaveat } from "../model/exports.js";
import { isSearching, minute, phase } from "../model/playback.js";
import { scene } from "../model/scene.js";
import { answerOf, currentReport, shortfall } from "../model/solving.js";
import { index } from "../model/strokes.js";
import { firstShown, lastShown, level, view } from "../model/view.js";
import { picture } from "../render/picture.js";
import { bind, bindNote, byId, onClick } from "../ui/elements.js";
import { download } from "../ui/files.js";

const nameOfOne = () => `dungeon-${index.value + 1}.in`;

function downloadPicture() {
  if (!drawingState.value || !currentReport.value) return;
  const [first, last] = view.value === "enlarged" ? [level.value, level.value] : [firstShown.value, lastShown.value];
  const answer = isSearching.value ? "" : ` ${answerOf(currentReport.value, index.value)}`;
  const when = phase.value === "over" ? "" : ` At minute ${minute.value}.`;
  const title = `Dungeon ${index.value + 1}:${answer}${when}`;
  picture(drawingState.value, first, last, title).toBlob((blob) => blob && download("dungeon.png", blob));
}

export function mountDownloads() {
  onClick("download-open", () => byId("download", HTMLDialogElement).showModal());
  onClick("download-input", async () => download("dungeon.in", await tidyInput()));
  onClick("download-answers", () => download("dungeon.out", currentReport.value?.answers ?? ""));
  onClick("download-one", async () => download(nameOfOne(), await shownDungeon()));
  onClick("download-picture", downloadPicture);

  bind("download-input", () => ({ disabled: !currentReport.value }));
  bind("download-answers", () => ({ disabled: !currentReport.value?.count }));
  bind("download-one-item", () => ({ hidden: (currentReport.value?.count ?? 0) < 2 }));
  bind("download-one-name", () => ({ textContent: nameOfOne() }));
  bind("download-picture", () => ({ disabled: !currentReport.value?.count || scene.value?.outcome === "pending" }));
  bindNote("download-input-caveat", () => tidyInputCaveat.value);
  bindNote("download-answers-caveat", () => shortfall.value);
}
