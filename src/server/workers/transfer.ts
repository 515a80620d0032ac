/** The memory to hand to another thread in place of a copy: none for a small buffer, which shares its own. */
export function transferable(bytes: Uint8Array | undefined): ArrayBuffer[] {
  return bytes && bytes.byteLength === bytes.buffer.byteLength ? [bytes.buffer as ArrayBuffer] : [];
}
