// Grids: paths through a caller's own world.

import * as wasm from "../../pkg/grids/dungeon_escape.js";
import base64 from "../../pkg/grids/dungeon_escape_bg.wasm";
import { exported } from "./module.js";

export { Pathfinder } from "./pathfinder.js";

export const shortest_path = exported(wasm.shortest_path, wasm.initSync, base64);
export const distances = exported(wasm.distances, wasm.initSync, base64);
