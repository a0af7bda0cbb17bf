import { expect, test } from 'vitest';
import { Button, FixedStepScene, Panel, ScrollList, TextField } from '../../../../src/systems';
import { open } from './stage';

const rows = { items: Array(50).fill(0), rowHeight: 70 };

// A playtest aims at the middle of these, and a game lays things out by them.
test.each([
  ['button', (scene, ...box) => new Button(scene, ...box, { label: 'Go', onClick() {} })],
  ['panel', (scene, ...box) => new Panel(scene, ...box)],
  ['text field', (scene, ...box) => new TextField(scene, ...box, { label: 'Name' })],
  [
    'list',
    (scene, ...box) =>
      new ScrollList(scene, ...box, { ...rows, makeRow: () => scene.add.circle(0, 0, 30) }),
  ],
])('the bounds of a %s are its box, in a container too', async (_kind, make) => {
  const bounds = [];
  await open(FixedStepScene, (scene) => {
    const part = make(scene, -300, 200, 400, 100);
    bounds.push(part.getBounds());
    scene.add.container(10, 20, [part]).setScale(2);
    bounds.push(part.getBounds());
  });
  expect(bounds).toMatchObject([
    { x: -500, y: 150, width: 400, height: 100 },
    { x: -990, y: 320, width: 800, height: 200 },
  ]);
});
