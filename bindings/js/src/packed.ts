// The modules lie in one LZMA stream, cut into a part for each. `pack.mjs` writes the parts.

import decoder from "../generated/unpacking.json";
import { initSync, unpack } from "../generated/unpacking.js";

interface Part {
  /** Where its module lies in the unpacked stream. */
  start: number;
  end: number;
  base64: string;
}

function bytesOf(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** The last part's module. The parts before it hold bytes that it repeats. */
export function unpacked(parts: Part[]): Uint8Array<ArrayBuffer> {
  const { start, end } = parts[parts.length - 1];
  initSync({ module: bytesOf(atob(decoder.base64)) });
  return unpack(bytesOf(parts.map((part) => atob(part.base64)).join("")), end).slice(start);
}
