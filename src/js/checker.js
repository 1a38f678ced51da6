// The checker: test inputs, and verdicts on a program. It needs most of the crate, so it uses the whole build.

import * as wasm from "../../pkg/all/dungeon_escape.js";
import base64 from "../../pkg/all/dungeon_escape_bg.wasm";
import { exported } from "./module.js";

export const compare = exported(wasm.compare, wasm.initSync, base64);
export const checkup = exported(wasm.checkup, wasm.initSync, base64);
export const test_set = exported(wasm.test_set, wasm.initSync, base64);
export const simplify = exported(wasm.simplify, wasm.initSync, base64);
export const validate = exported(wasm.validate, wasm.initSync, base64);
export const generate = exported(wasm.generate, wasm.initSync, base64);
