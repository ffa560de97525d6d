/** The bytes of a WebAssembly module, which the bundle holds as hexadecimal. */
export function bytesOfHex(hex: string): Uint8Array {
  // The codes of "0" to "9" are 48 to 57, and those of "a" to "f" are 97 to 102.
  const digit = (index: number): number => (hex.charCodeAt(index) - 48) % 39;
  const bytes = new Uint8Array(hex.length / 2);
  for (let index = 0; index < bytes.length; index++) bytes[index] = 16 * digit(2 * index) + digit(2 * index + 1);
  return bytes;
}
