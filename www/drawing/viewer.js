// The card that holds the drawing: its title, and which view it shows.

import { byId, segmented } from "../elements.js";
import { state, update, watch } from "../state.js";
import { counted, number } from "../words.js";

export function mountViewer() {
  const viewer = byId("viewer");
  const showView = segmented("views", (view) => update({ view: view === "solid" ? view : "levels" }));
  const draw = () => {
    const { scene, view } = state;
    viewer.classList.toggle("empty", !scene);
    viewer.classList.toggle("escaped", scene?.escaped === true);
    viewer.classList.toggle("trapped", Boolean(scene?.pocket));
    for (const name of ["levels", "closeup", "solid"]) byId(name).hidden = name !== view;
    byId("closeup-tools").hidden = view !== "closeup";
    showView(view === "solid" ? view : "levels");
    if (!scene) return;
    byId("dungeon-name").textContent = `Dungeon ${number(scene.index + 1)}`;
    byId("dungeon-size").textContent =
      `${counted(scene.levels, "level")} of ${number(scene.rows)} × ${number(scene.columns)}`;
  };
  watch(["scene", "view"], draw);
  draw();
}
