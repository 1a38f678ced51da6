// Students' programs as functions, with a clock of their own. They crash, hang and buffer as real programs do, but
// take no real time, so what is said about them does not depend on how busy the machine is.

const BUFFER_BYTES = 4096;
const STEPS_PER_SECOND = 100_000;
const MOVES = {
  down: [1, 0, 0],
  up: [-1, 0, 0],
  south: [0, 1, 0],
  north: [0, -1, 0],
  east: [0, 0, 1],
  west: [0, 0, -1],
};

/** Thrown to end a run. */
class Ending {
  constructor(name) {
    this.name = name;
  }
}

/**
 * A program that is right, apart from the habits that are named, with spaces between them.
 * It takes dungeons and a time limit, and gives `{ output, ending, seconds }`.
 */
export function simulate(names) {
  const has = (habit) => names.split(" ").includes(habit);
  let answerCount = 0;

  return (dungeons, timeLimit = 3) => {
    const state = { output: "", seconds: 0, visited: new Set(), last: null };
    const spend = (seconds) => {
      state.seconds += seconds;
      if (state.seconds > timeLimit) throw new Ending("time-limit");
    };
    try {
      spend(has("starts-slowly") ? 5 : 0.05);
      if (has("never-starts")) throw new Ending("crash");
      for (const dungeon of has("reads-a-file") ? OLD_INPUT : dungeons) {
        spend(has("clears-huge-arrays") ? 0.04 : 0);
        let minutes = search(dungeon, has, state, spend);
        if (has("stale-answer")) minutes ??= state.last;
        if (has("counts-cells") && minutes !== null) minutes++;
        if (has("random") && ++answerCount % 47 === 0) minutes += 1;
        state.last = minutes;
        if (minutes !== null) state.output += `Escaped in ${minutes} minute${has("wording") ? "s" : "(s)"}.\n`;
        else if (!has("no-trapped")) state.output += "Trapped!\n";
        if (has("one-dungeon")) break;
      }
      if (has("waits-for-a-key")) spend(Infinity);
      return { output: finish(state.output, has), ending: has("returns-1") ? "crash" : "exit", seconds: state.seconds };
    } catch (ending) {
      if (!(ending instanceof Ending)) throw ending;
      const output = has("buffers") ? state.output.slice(0, flushedLength(state.output)) : state.output;
      return { output, ending: ending.name, seconds: Math.min(state.seconds, timeLimit) };
    }
  };
}

const OLD_INPUT = ["S..E", "S#E"].map((cells) => ({ levels: 1, rows: 1, columns: cells.length, cells }));

const flushedLength = (output) => output.length - (output.length % BUFFER_BYTES);

function finish(output, has) {
  const flushed = flushedLength(output);
  if (has("pauses")) return `${output.slice(0, flushed)}Press any key to continue . . .\n${output.slice(flushed)}`;
  if (has("in-pycharm")) return `${output}\nProcess finished with exit code 0\n`;
  if (has("no-last-line-end")) return output.trimEnd();
  return has("prints-nothing") ? "" : output;
}

function search({ levels, rows, columns, cells }, has, state, spend) {
  const placeOf = (index) => [Math.floor(index / columns / rows), Math.floor(index / columns) % rows, index % columns];
  const keyOf = ([level, row, column]) => (level * 100 + row) * 100 + column;
  const [start, exit] = [placeOf(cells.indexOf("S")), placeOf(cells.indexOf("E"))];
  if (has("exit-on-last-level")) exit[0] = levels - 1;
  if (has("exit-in-other-row") && start[0] === exit[0] && start[1] === exit[1]) return null;
  if (has("short-rows") && columns === 30) throw new Ending("crash");
  const moves = Object.keys(MOVES).flatMap((name) => (has(`never-${name}`) ? [] : [MOVES[name]]));
  const [marksEarly, marksLate] = [!has("never-marks") && !has("marks-late"), has("marks-late")];
  const [isStack, crashesOutside, neverBack] = [has("depth-first"), has("crashes-outside"), has("never-back")];

  const visited = has("stale-visited") ? state.visited : new Set();
  if (marksEarly) visited.add(keyOf(start));
  const queue = [[start, 0]];
  for (let head = 0; head < queue.length; ) {
    spend(1 / STEPS_PER_SECOND);
    const [here, minutes] = isStack ? queue.pop() : queue[head++];
    if (keyOf(here) === keyOf(exit)) return has("small-infinity") && minutes > 9999 ? null : minutes;
    if (marksLate) visited.add(keyOf(here));
    for (const move of moves) {
      const next = [here[0] + move[0], here[1] + move[1], here[2] + move[2]];
      const [level, row, column] = next;
      if (level === levels && crashesOutside) throw new Ending("crash");
      if (Math.min(level, row, column) < 0 || level >= levels || row >= rows || column >= columns) continue;
      if (cells[(level * rows + row) * columns + column] === "#" || visited.has(keyOf(next))) continue;
      if (neverBack && level === start[0] && here[0] !== start[0]) continue;
      if (marksEarly) visited.add(keyOf(next));
      queue.push([next, minutes + 1]);
    }
  }
  return null;
}
