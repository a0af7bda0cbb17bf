import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { bitmapLetters } from '../../../src/systems/services/ui';
import { files } from '../../../tools/headless/files';
import { stage } from '../../engine/loop/stage';

// An I that is one pixel wide, and an L that is two.
const sheet = createCanvas(4, 3);
const pen = sheet.getContext('2d');
for (const box of [
  [0, 0, 1, 3],
  [2, 0, 1, 3],
  [2, 2, 2, 1],
])
  pen.fillRect(...box);
const glyph = (id, x, width) =>
  `<char id="${id}" x="${x}" y="0" width="${width}" height="3" xoffset="0" yoffset="0" xadvance="${width + 1}"/>`;
files.set('tiny.png', sheet.toBuffer('image/png'));
files.set(
  'tiny.xml',
  Buffer.from(
    `<font><info face="Tiny" size="3"/><common lineHeight="4"/><chars>${glyph(73, 0, 1)}${glyph(76, 2, 2)}</chars></font>`,
  ),
);

test("the theme's bitmap font is drawn in whole pixels and the text's colour, and only in that text", async () => {
  const { scene, display } = await stage({
    preload() {
      this.load.bitmapFont('tiny', 'tiny.png', 'tiny.xml');
    },
  });
  const text = scene.add.text(0, 0, '', { fontSize: 7, color: '#ff0000' });
  bitmapLetters('tiny')(text);
  const { context, width, height } = text.setText('IL');
  const { data } = context.getImageData(0, 0, width, height);
  const colour = (i) =>
    ({ '255,0,0,255': '#', '0,0,0,0': '.' })[data.slice(4 * i, 4 * i + 4).join()] ?? '?';
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => colour(y * width + x)).join(''),
  );
  expect(rows).toEqual([
    ...Array(4).fill('##..##....'),
    ...Array(2).fill('##..####..'),
    ...Array(2).fill('..........'),
  ]);
  text.destroy();
  expect(Object.hasOwn(context, 'fillText')).toBe(false);
  display.close();
});
