// Share links. Every release must open every version that was ever written.
//
// Version 1 is #v=1&dungeon=N&mode=M&search=S&step=K&input=DATA. N counts from 1. The keys `mode`, `search` and
// `step` are optional. DATA is the UTF-8 text in the zlib format, in base64url without padding. The checksum of
// zlib exposes a damaged link.

/** A place in the playback. @typedef {{ mode?: string | null, search?: string | null, step?: number }} Bookmark */

/** Browsers take far more, but mail and chat programs cut long links. */
const MAX_DATA_LENGTH = 16_000;

/**
 * Compresses or decompresses. Returns null as soon as the result is longer than `maxBytes`.
 * @param {BlobPart} content
 * @param {CompressionStream | DecompressionStream} through
 * @param {number} maxBytes
 */
async function transform(content, through, maxBytes) {
  const reader = new Blob([content]).stream().pipeThrough(through).getReader();
  const chunks = [];
  for (let length = 0; length <= maxBytes; ) {
    const { done, value } = await reader.read();
    if (done) return new Uint8Array(await new Blob(chunks).arrayBuffer());
    chunks.push(value);
    length += value.length;
  }
  reader.cancel().catch(() => {});
  return null;
}

/**
 * @param {{ text: string, chosen: number, bookmark?: Bookmark }} content
 * @returns {Promise<string | null>} null if the input is too long for a link
 */
export async function toFragment({ text, chosen, bookmark }) {
  const bytes = await transform(text, new CompressionStream("deflate"), (MAX_DATA_LENGTH * 3) / 4);
  if (!bytes) return null;
  const data = btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  const fields = Object.entries({ v: 1, dungeon: chosen + 1, ...bookmark, input: data });
  return `#${fields.flatMap(([name, value]) => (value === undefined ? [] : `${name}=${value}`)).join("&")}`;
}

/** Mail programs may percent-encode a link's `&` and `=`. @param {string} fragment */
function fieldsOf(fragment) {
  return new URLSearchParams(fragment.slice(1).replace(/%26|%3D/gi, decodeURIComponent));
}

/** @param {string} fragment */
export function isLink(fragment) {
  return ["v", "input"].some((name) => fieldsOf(fragment).has(name));
}

/**
 * Throws an error whose message is for the user.
 * @param {string} fragment
 * @param {number} maxBytes
 */
export async function fromFragment(fragment, maxBytes) {
  const fields = fieldsOf(fragment);
  if (Number(fields.get("v")) > 1) throw new Error("This link was made by a newer version of the page.");
  let bytes;
  try {
    // A link in a sentence often takes the next full stop or bracket with it.
    const [data] = (fields.get("input") ?? "").split(/[^\w-]/);
    const packed = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
    bytes = await transform(packed, new DecompressionStream("deflate"), maxBytes);
  } catch (cause) {
    throw new Error("This link is damaged; its end may be missing. Ask for it again.", { cause });
  }
  if (!bytes)
    throw new Error(`This link holds more than the limit of ${maxBytes / 2 ** 20} MiB, so it was not opened.`);
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  const [dungeon, step] = ["dungeon", "step"].map((name) => Number.parseInt(fields.get(name) ?? "", 10));
  /** @type {Bookmark} */
  const bookmark = { mode: fields.get("mode"), search: fields.get("search"), step: step >= 0 ? step : undefined };
  return { text, chosen: Math.max(0, dungeon - 1 || 0), bookmark };
}

export function clearAddress() {
  if (location.hash) history.replaceState(null, "", location.href.split("#")[0]);
}
