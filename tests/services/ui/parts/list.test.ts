import { describe, expect, test } from 'vitest';
import { addText, Button, Menu, ScrollList } from '../../../../src/systems';
import {
  click,
  display,
  finger,
  keys,
  KINDS,
  log,
  mouse,
  open,
  pad,
  said,
  swipe,
  touch,
} from './stage';

const numbers = (count) => Array.from({ length: count }, (_, i) => i);

let list, made;

/** Five rows show, from -250 to 250. Each acts on `pointerdown`, as Phaser's tutorials have it. */
const openList = (Base, makeRow = undefined) =>
  open(Base, (scene) => {
    made = 0;
    const clickable = (n) =>
      scene.add
        .rectangle(0, 0, 500, 100)
        .setName(`row ${n}`)
        .setInteractive()
        .on('pointerdown', () => log.push(n));
    list = new ScrollList(scene, 0, 0, 600, 500, {
      items: numbers(1000),
      rowHeight: 100,
      makeRow: (n) => ++made && (makeRow ?? clickable)(n, scene),
    });
    new Button(scene, 0, 320, 300, 100, { label: 'Close', onClick: () => log.push('Close') });
  });

describe.each(KINDS)('in %s,', (_kind, Base) => {
  test('a thousand rows make only those in view, and the next', async () => {
    await openList(Base);
    expect(made).toBe(6);
    mouse('move', 0, 0);
    mouse('wheel', 0, 0, { deltaY: 50_000 });
    click(0, -200);
    expect([made, list.content.length, log]).toEqual([13, 7, [500]]);
  });

  test('a tap is a click, and a swipe is none', async () => {
    await openList(Base);
    touch(0, 0);
    swipe(0, 200, -100, { restMs: 400 });
    display.run(500);
    touch(0, 0);
    expect([log, list.scrollY]).toEqual([[2, 5], 300]);
  });

  test('a flick glides on, and the tap that stops it is no click', async () => {
    await openList(Base);
    swipe(0, 200, -200);
    display.run(150);
    touch(0, 0);
    const { scrollY } = list;
    display.run(1000);
    expect([log, scrollY > 550, list.scrollY]).toEqual([[], true, scrollY]);
  });

  test('the part of a row that lies outside the list takes no click', async () => {
    await openList(Base);
    click(0, 262);
    click(0, 300);
    expect(log).toEqual(['Close']);
  });

  test('the scrollbar can be dragged to the end', async () => {
    await openList(Base);
    finger('start', 295, -249);
    finger('move', 295, 400);
    finger('end', 295, 400);
    touch(0, 200);
    expect(log).toEqual([999]);
  });

  test('it follows the focus, which leaves it at its end', async () => {
    await openList(Base);
    pad('Down', ...Array(7).fill('Down'), 'A');
    expect([log, list.scrollY, said()]).toEqual([[7], 300, 'row 7']);
    mouse('move', 0, 0);
    mouse('wheel', 0, 0, { deltaY: 200_000 });
    keys(...Array(8).fill('ArrowDown'), 'Enter');
    expect(log).toEqual([7, 'Close']);
  });

  test('rows with nothing to press can be read by keys', async () => {
    await openList(Base, (n, scene) => addText(scene, 0, 0, `Score ${n}`));
    keys(...Array(7).fill('ArrowDown'));
    expect([said(), list.scrollY]).toEqual(['Score 6', 200]);
  });

  test('a row can change the items as it is clicked', async () => {
    let items;
    await openList(Base, (n, scene) => {
      items = n === 0 && made === 1 ? numbers(1000) : items;
      const onClick = () => log.push(n) && list.setItems((items = items.filter((it) => it !== n)));
      return new Button(scene, 0, 0, 300, 80, { label: `Sell ${n}`, onClick });
    });
    touch(0, -100);
    keys('Enter', 'Enter', 'Enter');
    expect(log).toEqual([1, 2, 3]);
  });

  test('a menu glides in the same way, by whole rows', async () => {
    await open(
      Base,
      (scene) =>
        new Menu(
          scene,
          -300,
          numbers(100).map((n) => ({ label: `${n}`, choose: () => log.push(n) })),
        ),
    );
    swipe(0, 250, -150);
    display.run(3000);
    touch(0, -280);
    expect(log).toHaveLength(1);
    expect(log[0]).toBeGreaterThan(8);
  });
});
