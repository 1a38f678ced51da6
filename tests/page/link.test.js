// The format of links. These tests need no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync, inflateSync } from "node:zlib";
import { fromFragment, toFragment } from "../../www/storage/link.js";

/** Links like these are out in the world, so they must always open. */
const DATA = "eJwzVDBUMOIKduUyVDBUMOZy1QvmMlAwUDDgAgA2IAQK";
const TEXT = "1 1 2\nSE\n1 1 3\nE.S\n0 0 0\n";
const OLD_LINK = `#v=1&dungeon=2&input=${DATA}`;
const LINK_WITH_VIEW = `#v=1&dungeon=2&mode=cells&search=late-marking&step=7&input=${DATA}`;
const MAX_BYTES = 2 ** 20;
const read = (fragment) => fromFragment(fragment, MAX_BYTES);

test("a link of version 1 opens, also with punctuation after it or percent-encoded", async () => {
  for (const [link, bookmark] of [
    [OLD_LINK, { mode: null, search: null, step: undefined }],
    [LINK_WITH_VIEW, { mode: "cells", search: "late-marking", step: 7 }],
  ]) {
    for (const fragment of [link, `${link}.`, `${link})`, `#${encodeURIComponent(link.slice(1))}`])
      assert.deepEqual(await read(fragment), { text: TEXT, chosen: 1, bookmark });
  }
});

test("a link is written with its keys in a fixed order, and without the keys that have no value", async () => {
  for (const [bookmark, keys] of [
    [{ mode: "cells", search: "depth-first", step: 0 }, "#v=1&dungeon=2&mode=cells&search=depth-first&step=0"],
    [{ mode: undefined, search: undefined, step: undefined }, "#v=1&dungeon=2"],
  ]) {
    const [written, data] = (await toFragment({ text: TEXT, chosen: 1, bookmark })).split("&input=");
    assert.deepEqual([written, String(inflateSync(Buffer.from(data, "base64url")))], [keys, TEXT]);
  }
});

test("a step that is not a count is ignored", async () => {
  for (const step of ["", "-1", "x"])
    assert.equal((await read(LINK_WITH_VIEW.replace("step=7", `step=${step}`))).bookmark.step, undefined);
});

test("a damaged, newer or oversized link is refused with the reason", async () => {
  for (const [fragment, message] of [
    [OLD_LINK.slice(0, -5), /damaged/],
    ["#v=1&input=%%%", /damaged/],
    ["#v=1", /damaged/],
    [OLD_LINK.replace("v=1", "v=2"), /newer version/],
    [`#v=1&input=${deflateSync(Buffer.alloc(MAX_BYTES + 1)).toString("base64url")}`, /limit of 1 MiB/],
  ]) {
    await assert.rejects(read(fragment), message);
  }
});
