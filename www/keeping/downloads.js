// The dialog that downloads the input, its answers, one dungeon and the drawing.

import { picture } from "../drawing/picture.js";
import { byId, onClick } from "../elements.js";
import { runOnce } from "../solving/solver.js";
import { state, watch } from "../state.js";
import { download } from "./saving.js";

export async function downloadInput() {
  const { text } = state;
  download("dungeon.in", await runOnce("tidy", text).catch(() => text));
}

/** @param {number} index */
const nameOfOne = (index) => `dungeon-${index + 1}.in`;

export function mountDownloads() {
  onClick("download-open", () => byId("download", HTMLDialogElement).showModal());
  onClick("download-input", downloadInput);
  onClick("download-answers", () => download("dungeon.out", state.report?.answers ?? ""));
  onClick("download-one", async () => {
    const { report, scene } = state;
    if (report && scene) download(nameOfOne(scene.index), await runOnce("extract", report.text, scene.index));
  });
  onClick("download-picture", () => picture()?.toBlob((blob) => blob && download("dungeon.png", blob)));
  watch(["text", "report", "scene"], () => {
    byId("download-answers", HTMLButtonElement).disabled = state.report?.text !== state.text || !state.report.count;
    byId("download-one-item").hidden = (state.report?.count ?? 0) < 2;
    byId("download-one-name").textContent = nameOfOne(state.scene?.index ?? 0);
    byId("download-picture", HTMLButtonElement).disabled = !state.scene;
  });
}
