/**
 * Returns whether two values of `level.version` mean the same level. Use it in place of `===`,
 * since a value that was stored before 0.3.0 is shorter.
 */
export const isSameLevel = (a = '', b = ''): boolean =>
  a === b || a.startsWith(`${b}+`) || b.startsWith(`${a}+`);
