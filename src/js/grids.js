// Grids: paths through a caller's own world.

import * as wasm from "../../pkg/grids/dungeon_escape.js";
import { exported } from "./module.js";

export { Pathfinder } from "./pathfinder.js";

const bytes = () => require("../../pkg/grids/dungeon_escape_bg.wasm");

export const shortest_path = exported(wasm.shortest_path, wasm.initSync, bytes);
export const distances = exported(wasm.distances, wasm.initSync, bytes);
