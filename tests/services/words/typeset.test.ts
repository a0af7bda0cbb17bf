import { afterEach, expect, test, vi } from 'vitest';
import { bootGame } from '../../../tools/headless/playtest';
import { addText } from '../../../src/systems/services/ui';
import { words } from '../../../src/systems/services/words';

const scene = (await bootGame()).game.scene.keys.Overlay;
afterEach(() => {
  words.code = 'en';
  vi.unstubAllGlobals();
});

const JAPANESE =
  '山の頂上に「星」が落ちました。洞窟を通って、ちょっと登ってください！Tickstart 2で作りました。';
const CHINESE = '一颗星星落在了山顶上，请穿过洞穴（很黑）往上走。';
const THAI = 'ดาวตกลงมาบนยอดเขาทางขึ้นคือผ่านถ้ำ';

function expectWrapped(sentence) {
  const all = sentence.repeat(4);
  const text = addText(scene, 0, 0, all);
  for (let width = 500; width < 900; width += 37) {
    const lines = text.setWordWrapWidth(width).getWrappedText();
    expect(text.width).toBeLessThanOrEqual(width + 1);
    expect(lines.join('').replaceAll(' ', '')).toBe(all.replaceAll(' ', ''));
    expect(lines.filter((line) => /^[。、，！」）ょっa-z]|[「（]$/.test(line))).toEqual([]);
  }
}

test.each([JAPANESE, CHINESE, THAI])(
  '%s wraps, and keeps its marks with their words',
  (sentence) => {
    expectWrapped(sentence);
  },
);

test('a browser with no Segmenter wraps too', () => {
  vi.stubGlobal('Intl', Object.create(Intl, { Segmenter: { value: undefined } }));
  expectWrapped(JAPANESE);
});

test('text with spaces wraps just as in Phaser, and a line break stays', () => {
  const sentence = 'A well-known star fell on the summit!\n\nThe way up is through the cave.';
  const text = addText(scene, 0, 0, sentence).setWordWrapWidth(400);
  const stock = scene.add.text(0, 0, sentence, text.style.toJSON()).setWordWrapWidth(400);
  expect(text.getWrappedText()).toEqual(stock.getWrappedText());
  expect(text.getWrappedText('星\n\n山')).toEqual(['星', '', '山']);
});

test.each([
  ['he', 'שלום!', 'rtl'],
  ['ar', 'Esc: إيقاف', 'rtl'],
  ['he', 'Not translated!', 'ltr'],
  ['en', 'שלום!', 'rtl'],
  ['en', 'Say שלום!', 'ltr'],
])('in %s, %s runs %s', (code, sentence, direction) => {
  words.code = code;
  expect(addText(scene, 0, 0, sentence).context.direction).toBe(direction);
});

test.each(['Hi 👩‍🚀👍🏽', 'cafe\u0301', 'مرحبا'])(
  '%s is drawn whole with letter spacing',
  (sentence) => {
    const text = addText(scene, 0, 0, sentence);
    const { width } = text;
    const drawn = vi.spyOn(text.context, 'fillText');
    text.setLetterSpacing(20);
    expect([drawn.mock.calls.map(([line]) => line), text.letterSpacing]).toEqual([[sentence], 20]);
    expect(text.width).toBeGreaterThanOrEqual(width);
    drawn.mockRestore();
  },
);
