const FLAGS = ['repeat', 'shiftKey', 'ctrlKey', 'altKey', 'metaKey'];

/** An event's modifier keys, as the bits of one number. */
export function packFlags(event: object = {}): number {
  return FLAGS.reduce((bits, name, i) => bits | (Reflect.get(event, name) ? 1 << i : 0), 0);
}

export function unpackFlags(bits: number): Record<string, boolean> {
  return Object.fromEntries(FLAGS.map((name, i) => [name, Boolean(bits & (1 << i))]));
}
