import { expect, test } from 'vitest';
import { shorten } from '../../tools/vite/shorten.ts';

const SOURCE = `return {
    initialize: function (a) { this.a = a; },
    size: function (x, y, z, list)
    {
        if (y === undefined) { y = x; }
        if (x === undefined) { x = 1; }
        if (z === undefined) { z = 2; }
        if (list === undefined) { list = []; }
        /** A field. */
        this.canvas;
        list.push(x, y, z);
        return list;
    }
};`;

test("a shortened module does what Phaser's does, with any argument missing or null", () => {
  const [stock, short] = [SOURCE, shorten(SOURCE)].map((code) => new Function(code)());
  expect(shorten(SOURCE)).toContain('size(x, y, z = 2, list = [])');
  expect(shorten(SOURCE)).not.toContain('canvas');
  expect(new short.initialize(3).a).toBe(3);
  for (const args of [[], [], [5], [undefined, 7], [null, null, null]]) {
    expect(short.size(...args)).toEqual(stock.size(...args));
  }
});
