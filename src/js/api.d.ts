/** Text, or a file's bytes as they were saved: UTF-8, or UTF-16 with a byte-order mark. */
export type Input = string | Uint8Array;

/** A cell's place, counted from 0. */
export interface Position {
  level: number;
  row: number;
  column: number;
}

/** Cells lie at `(level * rows + row) * columns + column`. */
export interface Grid {
  levels: number;
  rows: number;
  columns: number;
  /** One of `#.SE` each; or bytes, where 0 is open and anything else is rock. */
  cells: string | Uint8Array;
}

/** A grid with exactly one `S`. */
export interface Dungeon extends Grid {
  /** One of `#.SE` each. */
  cells: string;
}

export interface Solution {
  dungeon: Dungeon;
  /** The judge's line, with no line end. */
  answer: string;
  escaped: boolean;
  /** `null` when trapped. */
  minutes: number | null;
  /** From S to E, both included; `null` when trapped. */
  path: Position[] | null;
  /** A letter a minute: N and S change the row, W and E the column, U and D the level. `null` when trapped. */
  moves: string | null;
}

/** An error or a notice. Places count from 1, columns in UTF-16 units, and the end is exclusive. */
export interface Diagnostic {
  code: string;
  message: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

/** Thrown for input that cannot be read with certainty. */
export class ParseError extends Error implements Diagnostic {
  constructor(diagnostic: Diagnostic);
  code: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

export interface Parsed {
  /** The dungeons before the error, if there is one. */
  dungeons: Dungeon[];
  notices: Diagnostic[];
  error: Diagnostic | null;
}

export interface GenerateOptions {
  levels: number;
  rows: number;
  columns: number;
  /** From 0 to 2³² − 1. The default is 0. */
  seed?: number;
  /** "trapped" never has a way out; the rest but "random" always do. The default is "maze". */
  kind?: "random" | "open" | "caves" | "maze" | "snake" | "trapped";
}

export interface Comparison {
  /** Every verdict is "right", and there is no extra line. */
  accepted: boolean;
  /** One for each dungeon. "format" is the right result in the wrong words. */
  cases: { expected: string; got: string | null; verdict: "right" | "format" | "wrong" | "missing" }[];
  /** The lines among and after the answers that are no answer: the first 10,000. */
  extra: string[];
  /** Mistakes that would give this output: the likeliest first, at most three. */
  suspects: { code: string; message: string }[];
}

/**
 * The judge's output: a line for each dungeon, each ending in "\n".
 * @throws {ParseError}
 */
export function solve(text: Input | Dungeon[]): string;

/**
 * Each dungeon with its answer and one of its shortest paths.
 * @throws {ParseError}
 * @throws {RangeError} if the paths would hold more than 5,000,000 positions
 */
export function solve_with_path(text: Input | Dungeon[]): Solution[];

/** Reads as many dungeons as it can. It never throws on bad text. */
export function parse(text: Input): Parsed;

/** Writes dungeons as judges do: an empty line after each level, and "0 0 0" at the end. */
export function format(dungeons: Dungeon[]): string;

/** A shortest path to the nearest of `to`, both ends included; `null` where there is no way, or `to` is empty. */
export function shortest_path(grid: Grid, from: Position, to: Position | Position[]): Position[] | null;

/** The minutes from the nearest of `from` to every cell; -1 for rock and for cells out of reach. */
export function distances(grid: Grid, from: Position | Position[]): Int32Array;

/** The same options give the same dungeon in every release. */
export function generate(options: GenerateOptions): Dungeon;

/** A small input, within the judges' limit of 30, that tells the usual mistakes apart. */
export function checkup(): string;

/**
 * Judges what a program printed for `text`. Any `output` gets verdicts.
 * @throws {ParseError} for a bad `text`
 */
export function compare(text: Input, output: Input): Comparison;
