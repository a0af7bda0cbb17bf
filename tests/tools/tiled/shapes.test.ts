import fc from 'fast-check';
import Polygon from 'phaser/src/geom/polygon/Polygon.js';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { convexParts } from '../../../tools/levels/shapes.ts';
import { layer, project, property, SOLID, TILESET, tmx } from './maps.ts';

let game;
beforeEach(async () => {
  game = await project();
});
afterEach(() => game.remove());

const drawn = (shape) => `<objectgroup>${shape}</objectgroup>`;
const text = (shapes) =>
  shapes.map((points) =>
    points
      .map(({ x, y }) => `${x},${y}`)
      .sort()
      .join(' '),
  );

async function convert(marking, map = tmx(layer([[2]]))) {
  game.write('tilesets/tiles.tsx', TILESET.replace(SOLID, marking));
  return game.convert(map);
}

test.each([
  ['a rectangle', '<object x="1" y="4" width="6" height="4"/>', ['1,4 1,8 7,4 7,8']],
  ['a turned one', '<object x="8" width="8" height="2" rotation="90"/>', ['6,0 6,8 8,0 8,8']],
  ['a slope', '<object y="8"><polygon points="0,0 4,0 8,0 8,-8 0,0"/></object>', ['0,8 8,0 8,8']],
  [
    'a step',
    '<object><polygon points="0,4 4,4 4,0 8,0 8,8 0,8"/></object>',
    ['0,4 0,8 4,4 4,8', '4,0 4,8 8,0 8,8'],
  ],
])('%s becomes convex outlines', async (_name, shape, outlines) => {
  const { plan, warnings } = await convert(drawn(shape));
  expect(text(plan.tiles[2].shapes)).toEqual(outlines);
  expect(plan.tiles[2].solid).toBeUndefined();
  expect(plan.solidTiles).toEqual([2]);
  expect(warnings).toEqual([]);
});

test.each([
  ['ellipse', [4, 2], [1, 1]],
  ['capsule', [1, 1], [0.3, 0.3]],
])('a round shape keeps its outline: %s', (kind, inside, outside) => {
  const [part, ...rest] = convexParts({ [kind]: true, width: 16, height: 4 }, { x: 0, y: 0 });
  const polygon = new Polygon(part);
  expect([polygon.contains(...inside), polygon.contains(...outside), rest]).toEqual([
    true,
    false,
    [],
  ]);
});

test('a line has no inside, and the build says so', async () => {
  const { plan, warnings } = await convert(drawn('<object><polyline points="0,8 8,0"/></object>'));
  expect(plan.solidTiles).toEqual([2]);
  expect(warnings).toEqual([expect.stringMatching(/tile 1: its collision shape has no inside/)]);
});

test('shapes are measured from the cell, on which a larger tile stands', async () => {
  const marking = SOLID + drawn('<object width="8" height="2"/>');
  const { plan } = await convert(marking, tmx(layer([[2]]), { tilewidth: 4, tileheight: 4 }));
  expect(text(plan.tiles[2].shapes)).toEqual(['0,-2 0,-4 8,-2 8,-4']);
  expect(plan.tiles[2]).toMatchObject({ solid: true, box: { x: 0, y: -4, width: 8, height: 8 } });
});

test("a layer has its groups' properties under its own", async () => {
  const outer = property('oneway', 'bool', true).replace(
    '/>',
    '/><property name="says" value="no"/>',
  );
  const inner = layer([[1]], {}, property('says', 'string', 'yes'));
  const { plan } = await game.convert(tmx(`<group>${outer}${inner}</group>`));
  expect(plan.tileLayers[0].properties).toEqual({ oneway: true, says: 'yes' });
});

test('the parts of any polygon turn clockwise, and cover just what it covers', () => {
  const whole = fc.integer({ min: 0, max: 16 });
  const point = fc.record({ x: whole, y: whole });
  fc.assert(
    fc.property(
      fc.array(point, { maxLength: 8 }),
      fc.array(point, { minLength: 20 }),
      (polygon, probes) => {
        const parts = convexParts({ polygon }, { x: 0, y: 0 });
        for (const part of parts) {
          part.forEach((c, index) => {
            const [a, b] = [part.at(index - 2), part.at(index - 1)];
            expect((b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x)).toBeGreaterThan(0);
          });
        }
        for (const { x, y } of probes) {
          const covers = (points) => new Polygon(points).contains(x + 0.5, y + 0.03);
          expect(parts.filter(covers).length).toBe(Number(covers(polygon)));
        }
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});
