// Puts a route into words, for the command and the page.

/** The name of each letter in a solution's `moves`. @type {Record<string, string>} */
export const DIRECTIONS = { N: "north", S: "south", W: "west", E: "east", U: "up", D: "down" };

/**
 * Describes the straight parts of a route. For example, "EEEESS" gives "4 east" and "2 south".
 * @param {string} moves
 * @param {number} [maxLegs] After this many parts, a last item says how many moves are left.
 * @param {Record<string, string>} [names] The words for the directions.
 */
export function describeLegs(moves, maxLegs = Infinity, names = DIRECTIONS) {
  const legs = [];
  let end = 0;
  while (end < moves.length && legs.length < maxLegs) {
    const start = end;
    while (moves[end] === moves[start]) end++;
    legs.push(`${end - start} ${names[moves[start]]}`);
  }
  const left = moves.length - end;
  if (left > 0) legs.push(`and ${left.toLocaleString("en")} more ${left === 1 ? "move" : "moves"}`);
  return legs;
}
