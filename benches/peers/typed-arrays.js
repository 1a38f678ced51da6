// The search that a JavaScript developer would tune by hand: flat, padded, in typed arrays.
// It trusts its input.

const [ROCK, START, EXIT, SPACE, ZERO] = Buffer.from("#SE 0");

/**
 * @param {Uint8Array} open
 * @param {Int32Array} queue holds the start
 * @param {number} exit
 * @param {number} rowStep
 * @param {number} levelStep
 */
function search(open, queue, exit, rowStep, levelStep) {
  let tail = 1;
  for (let minutes = 0, head = 0; head < tail; minutes++) {
    for (const end = tail; head < end; head++) {
      const here = queue[head];
      if (here === exit) return minutes;
      tail = visit(open, queue, tail, here - 1);
      tail = visit(open, queue, tail, here + 1);
      tail = visit(open, queue, tail, here - rowStep);
      tail = visit(open, queue, tail, here + rowStep);
      tail = visit(open, queue, tail, here - levelStep);
      tail = visit(open, queue, tail, here + levelStep);
    }
  }
  return -1;
}

/** @type {(open: Uint8Array, queue: Int32Array, tail: number, cell: number) => number} gives the new tail */
function visit(open, queue, tail, cell) {
  if (!open[cell]) return tail;
  open[cell] = 0;
  queue[tail] = cell;
  return tail + 1;
}

/** @param {string} text */
export function solve(text) {
  const bytes = Buffer.from(text, "latin1");
  let at = 0;
  for (let answers = ""; ; ) {
    const sides = [0, 0, 0];
    for (let axis = 0; axis < 3; axis++) {
      while (bytes[at] <= SPACE) at++;
      while (bytes[at] >= ZERO) sides[axis] = sides[axis] * 10 + bytes[at++] - ZERO;
    }
    const [levels, rows, columns] = sides;
    if (!levels) return answers;
    const rowStep = columns + 1;
    const levelStep = (rows + 1) * rowStep;
    const open = new Uint8Array((levels + 2) * levelStep);
    const queue = new Int32Array(levels * rows * columns);
    let exit = -1;
    for (let level = 1; level <= levels; level++) {
      for (let row = 0; row < rows; row++) {
        while (bytes[at] <= SPACE) at++;
        for (let cell = level * levelStep + row * rowStep, end = cell + columns; cell < end; cell++) {
          const byte = bytes[at++];
          open[cell] = +(byte !== ROCK);
          if (byte === START) queue[0] = cell;
          else if (byte === EXIT) exit = cell;
        }
      }
    }
    open[queue[0]] = 0;
    const minutes = search(open, queue, exit, rowStep, levelStep);
    answers += minutes < 0 ? "Trapped!\n" : `Escaped in ${minutes} minute(s).\n`;
  }
}
