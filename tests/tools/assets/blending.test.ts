import { createCanvas } from '@napi-rs/canvas';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAseprite } from '../../../tools/assets/aseprite.ts';
import { aLayer, cel, CLEAR, sprite } from './aseprite-file.ts';

/** In the order of Aseprite's numbers. Its first sixteen modes are those of the web's canvas. */
const CANVAS_MODES = `source-over multiply screen overlay darken lighten color-dodge color-burn
  hard-light soft-light difference exclusion hue saturation color luminosity`.split(/\s+/);
const [MULTIPLY, OVERLAY, ADDITION, SUBTRACT, DIVIDE] = [1, 3, 16, 17, 18];

function blend(mode, below, above, opacity = 255) {
  const layers = [aLayer(), aLayer({ blend: mode, opacity }), cel(0, [below]), cel(1, [above])];
  return [...readAseprite(sprite(layers, { width: 1 }), 1).draw(0).rgba];
}

function paint(operation, below, above) {
  const context = createCanvas(1, 1).getContext('2d');
  for (const colour of [below, above]) {
    context.fillStyle = `rgb(${colour})`;
    context.fillRect(0, 0, 1, 1);
    context.globalCompositeOperation = operation;
  }
  return context.getImageData(0, 0, 1, 1).data;
}

const byte = fc.oneof(fc.nat(255), fc.constantFrom(0, 127, 128, 255));
const rgb = fc.tuple(byte, byte, byte);

test.each(CANVAS_MODES)("%s gives a canvas's colour, faded by the opacity", (operation) => {
  const property = fc.property(rgb, rgb, byte, (below, above, opacity) => {
    const full = paint(operation, below, above);
    const drawn = blend(CANVAS_MODES.indexOf(operation), [...below, 255], [...above, 255], opacity);
    for (const [n, channel] of below.entries()) {
      const wanted = channel + ((full[n] - channel) * opacity) / 255;
      expect(Math.abs(drawn[n] - wanted)).toBeLessThanOrEqual(2); // each rounds in its own way
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test.each([
  ['overlay at half opacity', OVERLAY, [100, 100, 100], [220, 220, 220], 128, [136, 136, 136]],
  ['addition', ADDITION, [200, 10, 0], [100, 20, 0], 255, [255, 30, 0]],
  ['addition at half opacity', ADDITION, [200, 10, 0], [100, 20, 0], 128, [227, 20, 0]],
  ['subtraction', SUBTRACT, [200, 10, 0], [50, 20, 0], 255, [150, 0, 0]],
  ['subtraction at half opacity', SUBTRACT, [200, 10, 0], [50, 20, 0], 128, [175, 5, 0]],
  ['division', DIVIDE, [50, 200, 0], [100, 100, 100], 255, [128, 255, 0]],
  ['division by black', DIVIDE, [50, 200, 0], [0, 0, 0], 255, [255, 255, 0]],
])('%s', (_name, mode, below, above, opacity, wanted) => {
  expect(blend(mode, [...below, 255], [...above, 255], opacity)).toEqual([...wanted, 255]);
});

test('over nothing, every mode shows the layer as it is', () => {
  for (let mode = 0; mode <= DIVIDE; mode++) {
    expect(blend(mode, CLEAR, [10, 130, 250, 255], 51)).toEqual([10, 130, 250, 51]);
  }
});

test('over a half-clear pixel, a mode counts for three quarters', () => {
  expect(blend(MULTIPLY, [0, 0, 0, 128], [200, 200, 200, 255])).toEqual([50, 50, 50, 255]);
});
