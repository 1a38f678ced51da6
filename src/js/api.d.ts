// The package's types: those that come from src/wasm, and the two classes that the entry adds.

import type { Diagnostic, Position, Row, World } from "./exports.cjs";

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

/** Keeps its own copy of a world, so that a short query is quick however large the world is. */
export class Pathfinder {
  constructor(world: World | readonly Row[] | readonly (readonly Row[])[]);
  /**
   * A shortest path to the nearest of `to`, both ends included. It is `null` where there is no way within
   * `max_minutes`, or `from` is rock. Goals in rock are left out.
   */
  shortest_path(
    from: Position,
    to: Position | readonly Position[],
    options?: { max_minutes?: number },
  ): Position[] | null;
  /**
   * As the function `distances`, on the world as it now is. Starts in rock are left out, and cells past `max_minutes`
   * have -1.
   */
  distances(from: Position | readonly Position[], options?: { max_minutes?: number }): Int32Array;
  is_rock(position: Position): boolean;
  set_rock(position: Position, isRock: boolean): void;
  /** Frees the memory at once. Otherwise the garbage collector does that later. */
  free(): void;
  [Symbol.dispose](): void;
}

// For projects whose `lib` lacks it.
declare global {
  interface SymbolConstructor {
    readonly dispose: unique symbol;
  }
}
