// The card that holds the drawing: its title, its views and its tools.

import { effect } from "@preact/signals-core";
import { setPalette } from "../../model/drawing-state.js";
import { pickTool, tool } from "../../model/editing.js";
import { focusViewer, revealViewer } from "../../model/events.js";
import { lesson } from "../../model/lessons.js";
import { scene } from "../../model/scene.js";
import { currentReport } from "../../model/solving.js";
import { history, isDungeonCurrent, redoStroke, undoStroke } from "../../model/strokes.js";
import { showView, toggleEditing, view } from "../../model/view.js";
import { readPalette } from "../../render/palette.js";
import { bind, bindNote, byId, onClick, segmented } from "../../ui/elements.js";
import { number } from "../../ui/words.js";
import { mountCaption } from "./caption.js";
import { mountEnlarged } from "./enlarged.js";
import { mountKeys } from "./keys.js";
import { mountLevels } from "./levels.js";
import { mountNavigation } from "./navigation.js";
import { mountPlayback } from "./playback.js";
import { mountQueue } from "./queue.js";
import { mount3D } from "./three.js";

export function mountViewer() {
  setPalette(readPalette());
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => setPalette(readPalette()));

  bind("drawing", () => ({ hidden: !scene.value }));
  bind("nothing", () => ({ hidden: Boolean(scene.value) || !currentReport.value }));
  bindNote("lesson", () => lesson.value);
  bind("stage", () => ({ ariaBusy: String(!isDungeonCurrent.value) }));
  effect(() => {
    if (!scene.value) return;
    const { index, levels, rows, columns } = scene.value;
    byId("dungeon-name").textContent = `Dungeon ${number(index + 1)}`;
    byId("dungeon-size").textContent = [levels, rows, columns].map(number).join(" × ");
  });

  segmented("views", () => (view.value === "3d" ? "3d" : "levels"), showView);
  for (const name of ["levels", "enlarged", "3d"]) bind(`view-${name}`, () => ({ hidden: view.value !== name }));

  focusViewer.listen(() => byId("viewer").focus());
  revealViewer.listen(() => byId("viewer").scrollIntoView({ block: "nearest" }));
  // The words about a tapped cell are at the bottom of the viewer. While editing, though, nothing may move.
  onClick("stage", () => tool.value || revealViewer());

  onClick("edit", toggleEditing);
  onClick("undo", undoStroke);
  onClick("redo", redoStroke);
  segmented("tool", () => tool.value, pickTool);
  bind("edit", () => ({ ariaPressed: String(tool.value !== null) }));
  bind("tools", () => ({ hidden: !tool.value }));
  bind("stage", () => ({ className: tool.value ? "editing" : "" }));
  bind("undo", () => ({ disabled: !history.value?.done.length }));
  bind("redo", () => ({ disabled: !history.value?.undone.length }));

  mountNavigation();
  mountLevels();
  mountEnlarged();
  mount3D();
  mountCaption();
  mountPlayback();
  mountQueue();
  mountKeys();
}
