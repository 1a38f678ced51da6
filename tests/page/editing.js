// What the tests of editing share.

import { parse } from "dungeon-escape";
import { open } from "./page.js";

export const room = (...rows) => `1 3 5\n${rows.join("\n")}\n\n0 0 0\n`;
export const EMPTY = room("S...E", ".....", ".....");

export async function editing(t, text = EMPTY, options = {}) {
  const user = await open(t, options);
  await user.paste(text);
  await user.solved();
  await user.press("Edit");
  const { rows, columns } = parse(text).dungeons[0];
  /** The middle of a cell, counted from 0. */
  const at = (level, row, column) => user.grid(level + 1, rows, columns).point(row + 0.5, column + 0.5);
  const drag = async (...cells) => user.drag(...(await Promise.all(cells.map((cell) => at(...cell)))));
  return { user, at, drag };
}
