import { initSync } from "../generated/native.js";
import bytes from "../generated/native.bin";

initSync({ module: bytes });

export { board, choose, judge, landing, legal_moves } from "../generated/native.js";
