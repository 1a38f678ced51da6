// The checker: test inputs, and verdicts on a program. It needs most of the crate, so it uses the whole build.

import * as wasm from "../../pkg/all/dungeon_escape.js";
import { exported } from "./module.js";

const bytes = () => require("../../pkg/all/dungeon_escape_bg.wasm");

export const compare = exported(wasm.compare, wasm.initSync, bytes);
export const checkup = exported(wasm.checkup, wasm.initSync, bytes);
export const test_set = exported(wasm.test_set, wasm.initSync, bytes);
export const simplify = exported(wasm.simplify, wasm.initSync, bytes);
export const validate = exported(wasm.validate, wasm.initSync, bytes);
export const generate = exported(wasm.generate, wasm.initSync, bytes);
export const trace = exported(wasm.trace, wasm.initSync, bytes);
