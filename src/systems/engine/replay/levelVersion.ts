/**
 * Whether two values of `level.version` mean the same level. Use it in place of `===`, since what
 * was stored before 0.3.0 holds only the part before the plus.
 */
export const isSameLevel = (a = '', b = ''): boolean =>
  a === b || a.startsWith(`${b}+`) || b.startsWith(`${a}+`);
