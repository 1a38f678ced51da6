// The solver: a judge's input, its answers and its paths.

import * as wasm from "../../pkg/solver/dungeon_escape.js";
import { exported } from "./module.js";

const bytes = () => require("../../pkg/solver/dungeon_escape_bg.wasm");

export const solve = exported(wasm.solve, wasm.initSync, bytes);
export const solve_with_path = exported(wasm.solve_with_path, wasm.initSync, bytes);
export const parse = exported(wasm.parse, wasm.initSync, bytes);
export const format = exported(wasm.format, wasm.initSync, bytes);
export const limits = exported(wasm.limits, wasm.initSync, bytes);
