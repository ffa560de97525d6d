import { initSync } from "../generated/native.js";
import hex from "../generated/native.hex";

/** The codes of "0" to "9" are 48 to 57, and those of "a" to "f" are 97 to 102. */
const digit = (index: number): number => (hex.charCodeAt(index) - 48) % 39;

const bytes = new Uint8Array(hex.length / 2);
for (let index = 0; index < bytes.length; index++) bytes[index] = 16 * digit(2 * index) + digit(2 * index + 1);
initSync({ module: bytes });

export { Game, judge, lines } from "../generated/native.js";
