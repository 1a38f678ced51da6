// The options that make gcc, clang and MinGW build C and C++ as a judge's compiler does.

import { dirname, resolve } from "node:path";

/** We ask for whole groups of warnings, because an older compiler refuses a warning that it does not know. */
const OPTIONS = ["-O2", "-DONLINE_JUDGE", "-Wall", "-Wextra"];
/** The judges' compilers only warn about these habits, but clang and gcc 14 refuse them. */
const LENIENT_C = ["-Wno-implicit", "-Wno-int-conversion", "-Wno-incompatible-pointer-types", "-Wno-return-mismatch"];
const LENIENT_CPP = ["-Wno-narrowing"];
/** MinGW's own stack is only 2 MB. A static program cannot load the DLL of another compiler from PATH. */
const LINKING = process.platform === "win32" ? ["-lm", "-static", `-Wl,--stack,${256 << 20}`] : ["-lm"];

const HEADERS = `algorithm array bit bitset cassert cctype cfloat chrono cinttypes climits cmath complex cstdarg cstddef
  cstdint cstdio cstdlib cstring ctime deque forward_list fstream functional iomanip iostream iterator limits list map
  memory numeric optional queue random ranges regex set span sstream stack stdexcept string string_view tuple
  type_traits unordered_map unordered_set utility valarray variant vector`.split(/\s+/);

/** Returns a `bits/stdc++.h` for compilers that have none, such as Apple's clang. */
export function standardHeaders() {
  return HEADERS.map((name) => `#if __has_include(<${name}>)\n#include <${name}>\n#endif\n`).join("");
}

/** @type {(standard: string, source: string) => string[]} */
export function gccArguments(standard, source) {
  const input = standard.includes("++") ? [...LENIENT_CPP, "submission.cpp"] : [...LENIENT_C, "submission.c"];
  // The student's own headers are beside the source. Our headers come last, so the compiler's headers win.
  const includes = ["-iquote", resolve(dirname(source)), "-idirafter", "include"];
  return [`-std=${standard}`, ...OPTIONS, ...includes, ...input, "-o", "program", ...LINKING];
}
