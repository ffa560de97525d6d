import { initSync } from "../generated/judging.js";
import hex from "../generated/judging.hex";
import { bytesOfHex } from "./hex.js";

initSync({ module: bytesOfHex(hex) });

export { Game, implied_k, judge, lines, read_picture, write_picture } from "../generated/judging.js";
