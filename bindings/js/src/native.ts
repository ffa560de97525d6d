// The module that judges, which is made on import.

import packed from "../generated/judging.json";
import { unpacked } from "./packed.js";
import { initSync } from "../generated/judging.js";

initSync({ module: unpacked([packed]) });

export { Game, find_moves, implied_k, judge, lines, parse_rules, read_picture, write_picture } from "../generated/judging.js";
