import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { playerStart, spawnEntities } from '../../../src/systems/kit/levels';
import { objects, property } from '../../tools/tiled/maps';
import { drawn, stage } from './stage';

let warn;
beforeEach(() => {
  warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
});
afterEach(() => vi.restoreAllMocks());

const withObjects = (xml) => stage(drawn(['#']) + objects(xml));

class Thing {
  constructor(_scene, { id }) {
    this.id = id;
  }
}

test('what is made comes back by class, matched in any letter case but exactly first', async () => {
  const types = ['gem', 'GEM', 'Gem', 'Moving_Lift'];
  const { scene, level } = await withObjects(
    types.map((type, n) => `<object id="${n + 1}" type="${type}"/>`).join(''),
  );
  const made = spawnEntities(scene, level, {
    Gem: Thing,
    gem: Thing,
    movingLift: Thing,
    saw: Thing,
  });
  expect(made).toEqual({
    Gem: [{ id: 3 }],
    gem: [{ id: 1 }, { id: 2 }],
    movingLift: [{ id: 4 }],
    saw: [],
  });
  expect([playerStart(level, 'GEM').id, playerStart(level, 'movinglift').id]).toEqual([2, 4]);
  expect(warn).not.toHaveBeenCalled();
});

test('a picture named like an entity is not found in its place', async () => {
  const { scene, level } = await withObjects(
    '<object id="1" name="player" gid="1"/><object id="2" name="bush" gid="1"/>',
  );
  expect(spawnEntities(scene, level, { player: Thing })).toEqual({ player: [] });
  expect(scene.children.getByName('player')).toBeNull();
  expect(scene.children.getByName('bush')).not.toBeNull();
  expect(warn.mock.calls).toEqual([
    ['Level "map", object 1 "player" is only a picture. Make "player" its class.'],
  ]);
});

test('a crash in a constructor names the level and the object, and keeps its stack', async () => {
  const { scene, level } = await withObjects('<object id="7" type="saw" name="$& big"/>');
  class BrokenSaw {
    constructor() {
      throw new RangeError('no teeth');
    }
  }
  const spawn = () => spawnEntities(scene, level, { saw: BrokenSaw });
  expect(spawn).toThrow(RangeError);
  expect(spawn).toThrow(
    expect.objectContaining({
      message: 'Level "map", saw 7 "$& big": no teeth',
      stack: expect.stringMatching(/^RangeError: Level "map", saw 7 .*\n\s+at new BrokenSaw/),
    }),
  );
});

test("a property that is not of its default's type names its level and object", async () => {
  const saw = (id, ...given) => `<object id="${id}" type="saw">${property(...given)}</object>`;
  const { scene, level } = await withObjects(
    saw(1, 'phase', 'string', 0.5) +
      saw(2, 'phase', 'float', 0.5) +
      saw(3, 'on', 'int', 1) +
      saw(4, 'label', 'bool', true) +
      saw(5, 'code', 'string', '007'),
  );
  class Blade {
    static defaults = { phase: 0, on: true, label: '' };
  }
  spawnEntities(scene, level, { saw: class extends Blade {} });
  expect(
    warn.mock.calls.map(([text]) => text.replace(' Change its type in the editor.', '')),
  ).toEqual([
    'Level "map", saw 1: "phase" is "0.5", but should be a number.',
    'Level "map", saw 3: "on" is 1, but should be a boolean.',
    'Level "map", saw 4: "label" is true, but should be a string.',
  ]);
});
