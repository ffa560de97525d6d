// The WebAssembly build in Node: node host.mjs noughts_capi.wasm

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

const [STATES, PAGE, X, BOTH, INVALID_CODE] = [19683, 65536, 1, 3, -1];
const { instance } = await WebAssembly.instantiate(await readFile(process.argv[2]));
const { memory, ...noughts } = instance.exports;

assert.equal(noughts.noughts_has_won(229), X);
assert.equal(noughts.noughts_has_won(65536 + 229), INVALID_CODE);
assert.equal(noughts.noughts_best_moves(noughts.noughts_play(0, 0)), 1 << 4);

// The library's allocator uses only pages that it added itself, so these are the host's alone.
const start = memory.grow(258) * PAGE;
const codes = new Uint16Array(memory.buffer, start, STATES);
const winners = new Uint8Array(memory.buffer, start + codes.byteLength, STATES);
codes.set([...codes.keys()]);
assert.equal(noughts.noughts_has_won_batch(codes.byteOffset, winners.byteOffset, STATES), 0);
assert.equal(winners.filter((winner) => winner === BOTH).length, 312);

// The largest board, where sizes come nearest to overflowing 32 bits. A NoughtsGrid is six words.
const side = 4096;
const grid = new Uint32Array(memory.buffer, start + PAGE, 6);
const cells = new Uint8Array(memory.buffer, start + 2 * PAGE, side * side);
grid.set([cells.byteOffset, cells.length, side, side, side, 0]);
for (let row = 0; row < side; row++) cells[row * side + row] = X;
assert.equal(noughts.noughts_grid_winner(grid.byteOffset), X);
assert.equal(noughts.noughts_grid_winner_through(grid.byteOffset, cells.length - 1), X);
console.log("WebAssembly host: ok");
