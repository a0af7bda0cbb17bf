// Runs one `create` in a plain scene and in a run, for a player who has every device.
import Phaser from 'phaser';
import { afterEach, expect } from 'vitest';
import { FixedStepScene, useLayout } from '../../../../src/systems';
import { closeScreens } from '../../../../src/systems/services/scenes';
import { bootGame, playBack } from '../../../../tools/headless';
import { plugIn, tap, unplug } from '../../../probe';

export const display = await bootGame();
export const log = [];
export const KINDS = [
  ['a plain scene', Phaser.Scene],
  ['a run', FixedStepScene],
];

let count = 0;
export let scene;

/** In a run, all that the test has done must also replay. */
afterEach(async () => {
  unplug();
  if (!(scene instanceof FixedStepScene)) return;
  display.run(50);
  const [seen, replay] = [log.splice(0), JSON.parse(JSON.stringify(scene.replay.recording()))];
  const { divergence } = await playBack(replay);
  expect({ divergence, log, warnings: replay.warnings }).toEqual({
    divergence: '',
    log: seen,
    warnings: [],
  });
  expect(document.querySelector('input')).toBe(null);
});

/** The layout is 1920 by 1080, with 0, 0 in the middle of the canvas. */
export async function open(Base, create, { layout = true } = {}) {
  closeScreens(display.game);
  await display.settle();
  display.mouse('move', 1, 1);
  log.length = 0;
  scene = new Base(`Parts${count++}`);
  scene.create = () => {
    if (layout) useLayout(scene);
    create(scene);
  };
  display.game.scene.add(null, scene, true);
  display.run(100);
}

export const keys = (...codes) => tap(display, ...codes);

const BUTTONS = { A: 0, B: 1, Up: 12, Down: 13, Left: 14, Right: 15 };
export function pad(...names) {
  for (const name of names) {
    for (const held of [[BUTTONS[name]], []]) {
      plugIn(...held);
      display.run(50);
    }
  }
}

export function mouse(type, x, y, init) {
  display.mouse(type, 960 + x, 540 + y, init);
  display.run(34);
}

export const click = (x, y) => ['move', 'down', 'up'].forEach((type) => mouse(type, x, y));

export function finger(type, x, y, ms = 34) {
  display.touch(type, 960 + x, 540 + y);
  display.run(ms);
}

export const touch = (x, y) => ['start', 'end'].forEach((type) => finger(type, x, y));

/** A finger that goes evenly from one height to another, rests, and lifts. */
export function swipe(x, from, to, { frames = 10, restMs = 0 } = {}) {
  finger('start', x, from);
  for (let i = 1; i <= frames; i++) finger('move', x, from + ((to - from) * i) / frames, 17);
  display.run(restMs);
  finger('end', x, to, 0);
}

export const said = (role = 'status') => document.querySelector(`[role=${role}]`).textContent;

export const textsOf = (object) =>
  object.text !== undefined ? [object.text] : (object.list ?? []).flatMap(textsOf);

export const ring = () => scene.children.list.find((object) => object.surround);
