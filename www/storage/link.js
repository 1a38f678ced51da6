// Share links. Every release must open every version that was ever written.
//
// Version 1: #v=1&dungeon=N&input=DATA. N counts from 1, and DATA is the UTF-8 text in the zlib
// format, whose checksum exposes a damaged link, in base64url without padding.

/** Browsers take far more, but mail and chat programs cut long links. */
const MOST_CHARACTERS = 16_000;

/**
 * Stops reading once there is too much.
 * @param {BlobPart} content
 * @param {CompressionStream | DecompressionStream} through
 * @param {number} most in bytes
 */
async function transform(content, through, most) {
  const reader = new Blob([content]).stream().pipeThrough(through).getReader();
  const chunks = [];
  for (let length = 0; length <= most; ) {
    const { done, value } = await reader.read();
    if (done) return new Uint8Array(await new Blob(chunks).arrayBuffer());
    chunks.push(value);
    length += value.length;
  }
  reader.cancel().catch(() => {});
  return null;
}

/**
 * @param {{ text: string, chosen: number }} input
 * @returns {Promise<string | null>} null if the input is too long for a link
 */
export async function toFragment({ text, chosen }) {
  const bytes = await transform(text, new CompressionStream("deflate"), (MOST_CHARACTERS * 3) / 4);
  if (!bytes) return null;
  const data = btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  return `#v=1&dungeon=${chosen + 1}&input=${data}`;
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
 * @param {number} mostBytes
 */
export async function fromFragment(fragment, mostBytes) {
  const fields = fieldsOf(fragment);
  if (Number(fields.get("v")) > 1) throw new Error("This link was made by a newer version of the page.");
  let bytes;
  try {
    // A link in a sentence often takes the next full stop or bracket with it.
    const [data] = (fields.get("input") ?? "").split(/[^\w-]/);
    const packed = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
    bytes = await transform(packed, new DecompressionStream("deflate"), mostBytes);
  } catch (cause) {
    throw new Error("This link is damaged; its end may be missing. Ask for it again.", { cause });
  }
  if (!bytes)
    throw new Error(`This link holds more than the limit of ${mostBytes / 2 ** 20} MiB, so it was not opened.`);
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  return { text, chosen: Math.max(0, Number.parseInt(fields.get("dungeon") ?? "", 10) - 1 || 0) };
}

export function clearAddress() {
  if (location.hash) history.replaceState(null, "", location.href.split("#")[0]);
}
