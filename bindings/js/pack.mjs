// Packs both modules as one stream, so that the second need not repeat what the first holds. It is cut
// where the first ends, and each part goes into a file of its own, which a bundler may leave out.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { initSync, unpack } from "./generated/unpacking.js";

const [unpacking, judging, searching] = ["unpacking", "judging", "searching"].map((name) => readFileSync(`generated/${name}.wasm`));
const pack = (input) => execFileSync("xz", ["--format=raw", "--lzma1=preset=6,nice=273,depth=1000,lc=3,lp=0,pb=0"], { input });
const both = Buffer.concat([judging, searching]);
const stream = pack(both);
// The first module packs to about as much here as it does alone.
const cut = pack(judging).length + 32;

initSync({ module: unpacking });
assert.ok(judging.equals(unpack(stream.subarray(0, cut), judging.length)));
assert.ok(both.equals(unpack(stream, both.length)));

const write = (name, bytes, place) => writeFileSync(`generated/${name}.json`, JSON.stringify({ ...place, base64: bytes.toString("base64") }));
write("unpacking", unpacking);
write("judging", stream.subarray(0, cut), { start: 0, end: judging.length });
write("searching", stream.subarray(cut), { start: judging.length, end: both.length });
