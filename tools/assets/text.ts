/** Reads UTF-8, or the UTF-16 that some tools on Windows write, which begins with a byte order mark. */
export function decodeByMark(bytes: Uint8Array): string {
  const encoding = { 0xff: 'utf-16le', 0xfe: 'utf-16be' }[bytes[0]] ?? 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}
