import { GlobalFonts } from '@napi-rs/canvas';
import Phaser from 'phaser';
import { afterAll, describe, expect, test } from 'vitest';
import {
  addText,
  fit,
  look,
  outline,
  theme,
  useLayout,
  usePixelLook,
  useTheme,
} from '../../../src/systems/services/ui';
import { stage } from '../../engine/loop/stage';

const font = GlobalFonts.registerFromPath(
  'node_modules/@fontsource/tiny5/files/tiny5-latin-400-normal.woff2',
  'Tiny5',
);
usePixelLook();
useTheme({ color: { accent: 0xff00ff } });
const { scene, display } = await stage({});
scene.scale.resize(320, 180);
scene.cameras.main.setSize(320, 180);
useLayout(scene);
afterAll(() => {
  display.close();
  GlobalFonts.remove(font);
});

/** One of the art's pixels, in the layout. */
const GRID = 6;

/** A Text's canvas with a sign for each of the art's pixels, and ? for one that is not all of one colour. */
function pictureOf({ context, canvas }) {
  const SIGNS = { '255,255,255,255': '#', '24,26,46,255': 'o', '0,0,0,0': '.' };
  const signAt = (x, y) => {
    const { data } = context.getImageData(x * GRID, y * GRID, GRID, GRID);
    const isEven = data.every((value, i) => value === data[i % 4]);
    return (isEven && SIGNS[data.slice(0, 4).join()]) || '?';
  };
  return Array.from({ length: canvas.height / GRID }, (_, y) =>
    Array.from({ length: canvas.width / GRID }, (_, x) => signAt(x, y)).join(''),
  );
}

/** The squares that a drawing fills, with how many times it fills each. */
function squaresOf(draw) {
  const shapes = scene.add.graphics();
  const rows = Array.from({ length: 5 }, () => Array(7).fill(0));
  shapes.fillRect = (...box) => {
    const [left, top, width, height] = box.map((length) => length / GRID);
    for (let y = top; y < top + height; y++) for (let x = left; x < left + width; x++) rows[y][x]++;
  };
  draw(shapes);
  return rows.map((row) => row.join('').replaceAll('0', '.'));
}

describe('text', () => {
  test("is made of the art's pixels, and so is its outline", () => {
    const text = outline(addText(scene, 0, 0, 'HI', 'small', 0xffffff));
    expect(pictureOf(text).filter((row) => /[^.]/.test(row))).toEqual([
      'oooooooo.',
      'o#oo#o#o.',
      'o#oo#o#o.',
      'o####o#o.',
      'o#oo#o#o.',
      'o#oo#o#o.',
      'oooooooo.',
    ]);
  });

  test('keeps to them on lines that are centred', () => {
    expect(pictureOf(addText(scene, 0, 0, 'Hi\nHit\nHill', 'body', 0xffffff)).join('')).toMatch(
      /^[.#]*#[.#]*$/,
    );
  });

  test("has a whole number of them to each of its own, at each of the theme's sizes", () => {
    const heightOf = (size) => addText(scene, 0, 0, 'H', size).height / GRID;
    expect(['small', 'body', 'heading', 'title'].map(heightOf)).toEqual([8, 8, 16, 24]);
  });

  test('shrinks to fit by whole pixels, for as long as it can', () => {
    const title = addText(scene, 0, 0, 'Adventure', 'title');
    const scaleIn = (share) => fit(title, share * title.width).scale;
    expect([1, 0.9, 0.5, 0.25].map(scaleIn)).toEqual([1, 2 / 3, 1 / 3, 0.25]);
  });

  test('is on the grid while it is drawn, and where it was put at all other times', () => {
    const text = addText(scene, 10, 17, 'H');
    scene.add.container(101, 50, text);
    const corner = () => ({ ...text.getTopLeft(undefined, true) });
    const before = corner();
    scene.events.emit(Phaser.Scenes.Events.PRE_RENDER);
    const drawn = corner();
    scene.events.emit(Phaser.Scenes.Events.RENDER);
    expect([before, drawn, corner()]).toEqual([{ x: 96, y: 43 }, { x: 96, y: 42 }, before]);
  });
});

test('a box and its border are whole squares, each filled once', () => {
  const box = [1, -2, 40, 31, theme.row.radius];
  expect(squaresOf((shapes) => look.fillBox(shapes, ...box))).toEqual([
    '.11111.',
    ...Array(3).fill('1111111'),
    '.11111.',
  ]);
  expect(squaresOf((shapes) => look.strokeBox(shapes, 4, 0, ...box))).toEqual([
    '.11111.',
    ...Array(3).fill('1.....1'),
    '.11111.',
  ]);
});

describe("the game's own theme wins", () => {
  test('colour by colour', () => {
    expect(theme.color).toMatchObject({ accent: 0xff00ff, background: 0x181a2e });
  });

  test('with its font, corners and backdrop', () => {
    const own = { font: 'Georgia', row: { radius: 30 }, addBackdrop() {} };
    expect(look.themeWith(own)).toEqual({ ...own, color: expect.anything() });
  });

  test('and text in its font has the size that it asks for', () => {
    const style = { fontFamily: 'Georgia', fontSize: 61 };
    const text = look.addText(scene, 0, 0, style).setText('Hi');
    expect(text.width).toBe(scene.add.text(0, 0, 'Hi', style).width);
    expect(look.scaleFor(text, 0.9)).toBe(0.9);
  });
});
