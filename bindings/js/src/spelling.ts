// A bundle holds each WebAssembly module as ASCII. Most bytes are small, and take one character, so
// this gzips nearly as well as the bytes do. Hexadecimal gzips a seventh larger, and base 64 more.
//
//   byte      0    85    86    171    172    255
//   spelling  (    }     !(    !}     !!(    !!{

const CARRY = "!";
const FIRST_DIGIT = "(".charCodeAt(0);
const DIGITS = 86;

export function spell(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => CARRY.repeat(byte / DIGITS) + String.fromCharCode(FIRST_DIGIT + (byte % DIGITS))).join("");
}

export function bytesOf(spelling: string): Uint8Array {
  const bytes = new Uint8Array(spelling.length);
  let count = 0;
  for (let index = 0; index < spelling.length; index++) {
    if (spelling[index] === CARRY) bytes[count] += DIGITS;
    else bytes[count++] += spelling.charCodeAt(index) - FIRST_DIGIT;
  }
  return bytes.subarray(0, count);
}
