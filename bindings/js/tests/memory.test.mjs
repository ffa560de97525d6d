// WebAssembly never gives memory back, so what it frees must be used again.

import assert from "node:assert/strict";
import test from "node:test";

const memories = [];
WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(...args) {
    super(...args);
    memories.push(this.exports.memory);
  }
};
const { judge } = await import("noughts");

test("boards that grow do not add up", () => {
  for (let side = 500; side <= 1000; side += 10) judge(new Uint8Array(side * side), { k: 5 });
  assert.ok(memories.length > 0 && memories.every(({ buffer }) => buffer.byteLength < 8 << 20));
});
