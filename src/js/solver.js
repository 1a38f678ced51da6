// The solver: a judge's input, its answers and its paths.

import * as wasm from "../../pkg/solver/dungeon_escape.js";
import base64 from "../../pkg/solver/dungeon_escape_bg.wasm";
import { exported } from "./module.js";

export const solve = exported(wasm.solve, wasm.initSync, base64);
export const solve_with_path = exported(wasm.solve_with_path, wasm.initSync, base64);
export const parse = exported(wasm.parse, wasm.initSync, base64);
export const format = exported(wasm.format, wasm.initSync, base64);
export const limits = exported(wasm.limits, wasm.initSync, base64);
