const HEADER_BYTES = 44;
const SAMPLE_BYTES = 2;
const FULL_SCALE = 0x7fff;

/** A WAV file of one channel and 16 bits, from samples between -1 and 1. */
export function encodeWav(samples: number[], rate: number): Uint8Array {
  const bytes = Buffer.alloc(HEADER_BYTES + SAMPLE_BYTES * samples.length);
  bytes.write('RIFF', 0);
  bytes.writeUInt32LE(bytes.length - 8, 4);
  bytes.write('WAVEfmt ', 8);
  bytes.writeUInt32LE(16, 16); // the length of the six fields that follow
  bytes.writeUInt16LE(1, 20); // not compressed
  bytes.writeUInt16LE(1, 22); // channels
  bytes.writeUInt32LE(rate, 24);
  bytes.writeUInt32LE(rate * SAMPLE_BYTES, 28);
  bytes.writeUInt16LE(SAMPLE_BYTES, 32);
  bytes.writeUInt16LE(8 * SAMPLE_BYTES, 34);
  bytes.write('data', 36);
  bytes.writeUInt32LE(bytes.length - HEADER_BYTES, 40);
  samples.forEach((sample, index) => {
    bytes.writeInt16LE(Math.round(sample * FULL_SCALE), HEADER_BYTES + SAMPLE_BYTES * index);
  });
  return bytes;
}
