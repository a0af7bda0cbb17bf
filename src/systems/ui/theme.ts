/** The look of a game that has handed over no theme. Yours is in src/theme.ts. */
export const theme = {
  font: 'sans-serif',
  fontStyle: '600',
  size: { title: 140, heading: 88, body: 48, small: 36 },
  color: {
    background: 0x0e1226,
    panel: 0x1a2142,
    line: 0x39457f,
    text: 0xeef1ff,
    muted: 0x98a2d4,
    accent: 0x00dd00,
    gold: 0xffc94a,
    danger: 0xff4f6d,
    cool: 0x4fd8ff,
  },
  row: { width: 1000, height: 92, radius: 18 },
  fadeMs: 220,
  logo: 'logo',
  music: 'menu',
  moveSound: 'menu-move',
  chooseSound: 'menu-select',
} as const;
