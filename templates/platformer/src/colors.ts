/** The art's own colours, for effects that match it. */
export const COLORS = {
  cream: 0xfff4e0,
  gold: 0xffd45c,
  red: 0xe5484d,
  blue: 0x4a7de0,
  violet: 0xb06ae0,
  cyan: 0x6fe6e0,
};
