// Share links. Every release must open every version that was ever written.
//
// Version 1: #v=1&dungeon=N&input=DATA. N counts from 1, and DATA is the UTF-8 text in the zlib
// format, whose checksum exposes a damaged link, in base64url without padding.

import { MAX_BYTES } from "../input/limit.js";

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

/** @param {string} fragment */
export function isLink(fragment) {
  return /^#v=|[#&]input=/.test(fragment);
}

/**
 * Throws an error whose message is for the user.
 * @param {string} fragment
 */
export async function fromFragment(fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  if (Number(fields.get("v")) > 1) throw new Error("This link was made by a newer version of the page.");
  let bytes;
  try {
    const data = atob((fields.get("input") ?? "").replaceAll("-", "+").replaceAll("_", "/"));
    bytes = await transform(
      Uint8Array.from(data, (byte) => byte.charCodeAt(0)),
      new DecompressionStream("deflate"),
      MAX_BYTES,
    );
  } catch (cause) {
    throw new Error("This link is damaged; it may have been cut short. Ask for it again.", { cause });
  }
  if (!bytes) throw new Error("This link holds more than the limit of 64 MiB, so it was not opened.");
  const number = Number(fields.get("dungeon"));
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes).replace(/\r\n?/g, "\n");
  return { text, chosen: Number.isInteger(number) && number > 0 ? number - 1 : 0 };
}
