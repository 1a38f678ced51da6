// The package's types: those that are generated from Rust, and what the entry adds.

import type { Diagnostic } from "./exports.cjs";

export * from "./exports.cjs";

/** Thrown for input that cannot be read with certainty. */
export class ParseError extends Error implements Diagnostic {
  constructor(diagnostic: Diagnostic);
  code: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}
