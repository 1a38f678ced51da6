// The drawing's colours, read from the style sheet so that they follow the theme.

const CELLS = /** @type {const} */ (["rock", "open", "front", "beyond", "enclosed"]);
const MARKS = /** @type {const} */ (["hatch", "path", "casing", "start", "exit"]);
const NAMES = /** @type {const} */ ([...CELLS, ...MARKS, "well", "text", "strong-line", "accent"]);

/**
 * @typedef {object} Palette
 * @property {Record<(typeof NAMES)[number], string>} css
 * @property {Record<(typeof NAMES)[number], number>} pixel the same colours, as `ImageData` holds them
 * @property {Uint32Array} shades 256 pixels, from the first minute to the last
 */

/** @param {string} hex */
function channels(hex) {
  return [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
}

/** @param {number[]} rgb */
function toPixel(rgb) {
  return new Uint32Array(Uint8ClampedArray.of(...rgb, 255).buffer)[0];
}

/** Returns the colours that apply to an element. @returns {Palette} */
export function readPalette(element = document.documentElement) {
  const style = getComputedStyle(element);
  const read = (/** @type {string} */ name) =>
    style
      .getPropertyValue(`--${name}`)
      .trim()
      .replace(/^#(.)(.)(.)$/, "#$1$1$2$2$3$3");
  /** @type {<Value>(convert: (hex: string) => Value) => Record<(typeof NAMES)[number], Value>} */
  const each = (convert) => /** @type {any} */ (Object.fromEntries(NAMES.map((name) => [name, convert(read(name))])));

  const stops = ["near", "middle", "far"].map((name) => channels(read(name)));
  const shades = new Uint32Array(256).map((_, shade) => {
    const [from, to, share] = [stops[shade >> 7], stops[(shade >> 7) + 1], (shade % 128) / 127];
    return toPixel(from.map((value, channel) => value + (to[channel] - value) * share));
  });
  return { css: each((hex) => hex), pixel: each((hex) => toPixel(channels(hex))), shades };
}
