import { initSync } from "../generated/judging.js";
import spelling from "../generated/judging.txt";
import { bytesOf } from "./spelling.js";

initSync({ module: bytesOf(spelling) });

export { Game, implied_k, judge, lines, read_picture, write_picture } from "../generated/judging.js";
