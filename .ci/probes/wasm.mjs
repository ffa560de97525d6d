// Asks the module built from wasm.rs whether the pinned results hold.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
const [pins, held] = [instance.exports.pins(), instance.exports.pins_that_hold()];
console.log(`${held} of ${pins} pinned results hold in WebAssembly`);
assert.ok(pins > 0 && held === pins);
