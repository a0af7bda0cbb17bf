import { describe, expect, test } from 'vitest';
import { Button, focusable, focusOf, Menu, Panel, tooltip } from '../../../../src/systems';
import { notify } from '../../../../src/systems/services/storage';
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
  ring,
  said,
  scene,
  textsOf,
  touch,
} from './stage';

const card = (scene, name, x, y) =>
  scene.add.rectangle(x, y, 200, 280).setName(name).setInteractive();
const button = (scene, label, x, y, onClick = () => log.push(label)) =>
  new Button(scene, x, y, 300, 100, { label, onClick });

describe.each(KINDS)('in %s,', (_kind, Base) => {
  test('arrows go to the nearest in that direction, and confirm is a click', async () => {
    await open(Base, (scene) => {
      // The first three overlap as a hand does, so that the middle of each but the last is covered.
      const places = {
        a: [0, 0],
        b: [60, 0],
        c: [120, 0],
        far: [700, 0],
        above: [300, -350],
        gone: [400, 0],
      };
      for (const [name, place] of Object.entries(places))
        focusable(card(scene, name, ...place)).on('pointerdown', () => log.push(name));
      scene.children.getByName('gone').disableInteractive();
      scene.input.on('gameobjectup', (_pointer, { name }) => log.push(`${name} up`));
    });
    expect(ring().visible).toBe(false);
    keys('Enter');
    expect([log, ring().visible, said()]).toEqual([[], true, 'a']);
    keys('Enter', 'ArrowRight', 'Enter');
    pad('Right', 'Right', 'A', 'Right', 'Up', 'A');
    expect(log).toEqual(['a', 'b', 'far', 'above'].flatMap((name) => [name, `${name} up`]));
    expect([ring().x, ring().y, said()]).toEqual([300, -350, 'above']);
    mouse('move', -500, 0);
    expect(ring().visible).toBe(false);
  });

  test('a drag by the pad sends what a drag by the mouse does, and back puts it back', async () => {
    await open(Base, (scene) => {
      const piece = scene.add.rectangle(0, 0, 100, 100).setInteractive({ draggable: true });
      scene.add.container(0, 300, [focusable(piece)]).setScale(2);
      for (const x of [0, 400])
        scene.add.zone(x, -100, 200, 200).setName(`at ${x}`).setRectangleDropZone(200, 200);
      piece.on('drag', (_pointer, x, y) => piece.setPosition(x, y));
      for (const event of ['dragenter', 'dragleave'])
        piece.on(event, (_pointer, zone) => log.push(`${event} ${zone.name}`));
      scene.input.on('dragstart', () => log.push('dragstart'));
      scene.input.on('drop', ({ worldX }, { x, y }, zone) =>
        log.push(['drop', zone.name, ...[worldX, x, y].map(Math.round)]),
      );
      scene.input.on('dragend', (_pointer, _piece, dropped) => {
        log.push(`dragend ${dropped}`);
        piece.setPosition(0, 0);
      });
    });
    for (const [type, x, y] of [
      ['move', 0, 300],
      ['down', 0, 300],
      ['move', 0, -100],
      ['move', 400, -100],
      ['up', 400, -100],
    ])
      mouse(type, x, y);
    const byMouse = [...log];
    expect(byMouse).toContainEqual(['drop', 'at 400', 400, 200, -200]);
    pad('Up', 'A', 'Up', 'Right', 'A');
    expect(log).toEqual([...byMouse, ...byMouse]);
    pad('A', 'Up', 'B');
    expect(log.slice(-4)).toEqual([
      'dragstart',
      'dragenter at 0',
      'dragleave at 0',
      'dragend false',
    ]);
  });

  test('what is carried stops at the edge of the zones, and goes back only towards its place', async () => {
    await open(Base, (scene) => {
      for (const x of [0, 100])
        scene.add.zone(x, -100, 100, 100).setRectangleDropZone(100, 100).setName(`at ${x}`);
      focusable(scene.add.rectangle(-100, 300, 200, 280).setInteractive({ draggable: true }))
        .on('drop', (_pointer, zone) => log.push(zone.name))
        .on('dragend', (_pointer, _x, _y, dropped) => log.push(dropped));
    });
    pad('Up', 'A', 'Up', 'Left', 'Left', 'A');
    pad('A', 'Up', 'Down', 'A');
    expect(log).toEqual(['at 0', true, false]);
  });

  test('with dragStep, it moves that far at a time over one large zone', async () => {
    await open(Base, (scene) => {
      scene.add.zone(0, -200, 800, 400).setRectangleDropZone(800, 400);
      const piece = focusable(
        scene.add.rectangle(0, 100, 80, 80).setInteractive({ draggable: true }),
        { dragStep: 80 },
      );
      piece
        .on('drag', (_pointer, x, y) => piece.setPosition(x, y))
        .on('drop', () => log.push([piece.x, piece.y]));
    });
    keys('Enter', 'Enter', 'ArrowUp', 'ArrowUp', 'ArrowLeft', 'Enter');
    expect(log).toEqual([[-80, -60]]);
  });

  test('a button works by mouse, touch, keys and pad, unless it is disabled', async () => {
    await open(Base, (scene) => {
      const once = button(scene, 'Once', 0, 0, () => log.push('Once') && once.setEnabled(false));
      button(scene, 'Again', 0, 200);
    });
    click(0, 200);
    touch(0, 200);
    keys('ArrowUp', 'ArrowUp', 'Enter', 'Enter');
    pad('Up', 'A');
    click(0, 0);
    expect(log).toEqual(['Again', 'Again', 'Once', 'Again', 'Again']);
  });

  test('a panel takes the clicks over it, and can keep the focus until it goes', async () => {
    await open(Base, (scene) => {
      button(scene, 'Under', 0, 150);
      button(scene, 'Ask', 0, 450, () => {
        const panel = new Panel(scene, 0, 0, 800, 500);
        panel.add(button(scene, 'Yes', 0, -100));
        focusOf(scene).confineTo(panel, () => panel.destroy());
      });
    });
    click(0, 450);
    click(0, 150);
    pad('Down', 'Down', 'A', 'B');
    expect([log, said()]).toEqual([['Yes'], 'Ask']);
  });

  test('a menu shares the focus with a button, and wraps only where there is none to go to', async () => {
    await open(Base, (scene) => {
      button(scene, 'Below', 0, 400);
      new Menu(scene, -200, [
        { label: 'One', value: () => '1', choose: () => log.push('One') },
        { label: 'Two', choose: () => log.push('Two') },
      ]);
    });
    expect(said()).toBe('One, 1');
    keys('ArrowUp', 'Enter', 'ArrowDown', 'Enter', 'ArrowUp', 'ArrowUp', 'Enter');
    expect(log).toEqual(['Two', 'Below', 'One']);
  });

  describe('a tooltip', () => {
    const tip = () => scene.children.list.find((object) => object.subject);
    const corner = () =>
      open(Base, (scene) =>
        tooltip(button(scene, 'Buy', -800, -480), () => 'Costs 5 coins. '.repeat(9)),
      );

    test.each([
      ['hover', () => mouse('move', -800, -480), () => mouse('move', 0, 0)],
      ['long press', () => finger('start', -800, -480), () => finger('end', -800, -480)],
      ['focus', () => keys('ArrowLeft'), () => mouse('move', 0, 0)],
    ])('shows on %s, stays on the screen, and is no click', async (_how, point, leave) => {
      await corner();
      point();
      expect(tip()).toBe(undefined);
      display.run(600);
      const { x, y, width, height } = tip();
      expect([textsOf(tip())[0].length, x - width / 2 >= -960, y - height / 2 >= -430]).toEqual([
        135,
        true,
        true,
      ]);
      leave();
      expect([tip(), log]).toEqual([undefined, []]);
    });
  });

  test('parts work in the world of a camera that has zoomed and scrolled', async () => {
    await open(
      Base,
      (scene) => {
        scene.cameras.main.setZoom(4).centerOn(5000, 5000);
        new Button(scene, 5050, 5000, 60, 20, { label: 'World', onClick: () => log.push('World') });
      },
      { layout: false },
    );
    click(200, 0);
    keys('Enter', 'Enter');
    const label = scene.children.list.find((object) => object instanceof Button).list[1];
    expect([log, label.displayHeight < 20, ring().x]).toEqual([['World', 'World'], true, 5050]);
  });
});

test('a notice is given to screen readers', async () => {
  await open(KINDS[0][1], () => {});
  notify('<b>Saved</b>');
  display.frame();
  expect(said('alert')).toBe('<b>Saved</b>');
});
