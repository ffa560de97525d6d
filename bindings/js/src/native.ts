// The module that judges, which is made on import.

import module from "../generated/judging.wasm";
import { decoded } from "./base64.js";
import { initSync } from "../generated/judging.js";

initSync({ module: decoded(module) });

export { Game, find_moves, implied_k, judge, lines, parse_rules, read_picture, write_picture } from "../generated/judging.js";
