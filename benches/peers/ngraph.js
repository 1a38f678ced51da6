// The library that a user would otherwise pick: a graph of the open cells, searched by ngraph.path's
// bidirectional A*. It trusts its input.

import createGraph from "ngraph.graph";
import { nba } from "ngraph.path";

/** @param {string} text */
export function solve(text) {
  let answers = "";
  for (const [, , rows, columns, body] of text.matchAll(/([1-9]\d*) (\d+) (\d+)\n(\D+)/g)) {
    const minutes = search(Number(rows), Number(columns), body.replaceAll("\n", ""));
    answers += minutes < 0 ? "Trapped!\n" : `Escaped in ${minutes} minute(s).\n`;
  }
  return answers;
}

/**
 * @param {number} rows
 * @param {number} columns
 * @param {string} cells
 */
function search(rows, columns, cells) {
  /** @type {import("ngraph.graph").Graph<number[]>} */
  const graph = createGraph();
  const strides = [rows * columns, columns, 1];
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === "#") continue;
    const place = [Math.floor(cell / strides[0]), Math.floor(cell / columns) % rows, cell % columns];
    graph.addNode(cell, place);
    strides.forEach((stride, axis) => {
      if (place[axis] > 0 && cells[cell - stride] !== "#") graph.addLink(cell, cell - stride);
    });
  }
  const finder = nba(graph, {
    heuristic: (from, to) => from.data.reduce((sum, place, axis) => sum + Math.abs(place - to.data[axis]), 0),
  });
  return finder.find(cells.indexOf("S"), cells.indexOf("E")).length - 1;
}
