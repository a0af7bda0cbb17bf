import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import type Phaser from 'phaser';
import type { LabScene } from '../../../src/scenes/lab/LabScene';
import type { SquareScene } from '../../../src/scenes/lab/squares';
import type { BallScene } from '../../../src/scenes/lab/stepRates';
import { FixedStepScene } from '../../../src/systems/engine/loop';
import { closeScreens } from '../../../src/systems/services/scenes/scenes';
import { Menu } from '../../../src/systems/services/ui';
import { bootGame } from '../../../tools/headless/playtest.ts';

const display = await bootGame();
const { game } = display;

const lab = () => game.scene.getScene<LabScene>('Lab');
const running = () => game.scene.getScenes().map(({ scene }) => scene.key);
const panels = () => document.querySelectorAll('.lil-gui:not(.lil-auto-place).lil-root');
const texts = (pattern: RegExp) =>
  lab()
    .children.list.map((child) => (child as Phaser.GameObjects.Text).text ?? '')
    .filter((text) => pattern.test(text));

function tap(code: string, times = 1) {
  for (let i = 0; i < times; i++) {
    display.key(code, true);
    display.frame();
    display.key(code, false);
    display.frame();
  }
}

async function open() {
  const menu = game.scene.getScene('Menu').children.list.find((child) => child instanceof Menu)!;
  menu.select(menu.items.findIndex(({ label }) => label === 'Loop Lab'));
  tap('Enter');
  await vi.dynamicImportSettled();
  await display.settle();
}

/** Where the square is drawn in each of the next frames. */
function drawnPoses(scene: SquareScene, frames: number) {
  const poses = new Set<string>();
  scene.render = () => void poses.add(`${scene.square.x} ${scene.square.angle}`);
  for (let i = 0; i < frames; i++) display.frame();
  return poses;
}

beforeEach(async () => {
  closeScreens(game);
  game.scene.getScene('Menu').scene.restart();
  await display.settle();
  if (!game.scene.isActive('Overlay')) game.scene.start('Overlay');
  await open();
});
afterEach(() => tap('Escape'));

it('a held key moves the slider again and again, until it is let go', () => {
  const value = () => Number(panels()[0].querySelector('input')!.value);
  display.key('ArrowUp', true);
  display.run(300);
  expect(value()).toBe(30);
  display.run(400);
  display.key('ArrowUp', false);
  display.run(500);
  expect(value()).toBe(70);
});

describe('three loops', () => {
  it.each([
    [10, '0.2: changed', '2.400 m: changed'],
    [20, '0.3: changed', '2.700 m: changed'],
    [60, '1.0: kept', '2.900 m: kept'],
    [120, '2.0: changed', '2.950 m: changed'],
    [240, '4.0: changed', '2.975 m: changed'],
  ])('at %i frames a second', (fps, perFrameSpeed, variableHeight) => {
    lab().bench.knobs.nudge!((fps - 20) / 10);
    display.run(6500);
    expect(texts(/^Speed/)).toEqual([
      `Speed ×${perFrameSpeed}`,
      'Speed ×1.0: kept',
      'Speed ×1.0: kept',
    ]);
    expect(texts(/^Height/)).toEqual([
      'Height 2.900 m: kept',
      `Height ${variableHeight}`,
      'Height 2.900 m: kept',
    ]);
  });

  it('the fixed step keeps both at every stop of the slider', () => {
    expect(lab().bench.scenes[2]).toBeInstanceOf(FixedStepScene);
    tap('ArrowDown');
    for (let fps = 10; fps <= 240; fps += 10) {
      display.run(1300, 30);
      expect(texts(/^(Speed|Height)/).slice(-2), `${fps}`).toEqual([
        'Speed ×1.0: kept',
        'Height 2.900 m: kept',
      ]);
      tap('ArrowUp');
    }
  });
});

describe('step rates', () => {
  function heightsAfterFlight(hertz: number) {
    lab().bench.restart();
    display.run(6500, hertz);
    return (lab().bench.scenes as BallScene[]).map(({ ball }) => ball.y);
  }

  it('the balls part, each the same way on any display', () => {
    tap('ArrowRight');
    const [high, normal, low] = heightsAfterFlight(60);
    for (const gap of [high - normal, normal - low, high - low]) {
      expect(Math.abs(gap)).toBeGreaterThan(5);
    }
    expect(heightsAfterFlight(144)).toEqual([high, normal, low]);
  });

  it('two balls at one rate stay together', () => {
    tap('ArrowRight');
    tap('ArrowUp', 9);
    const [, normal, low] = heightsAfterFlight(60);
    expect(low).toBe(normal);
  });
});

describe('squares', () => {
  it('one is drawn in ten poses a second and the other in sixty, from one simulation', () => {
    tap('ArrowRight', 2);
    display.run(250);
    const [plain, smooth] = lab().bench.scenes as SquareScene[];
    expect(drawnPoses(plain, 60).size).toBe(11); // the pose it began in, and ten more
    expect(drawnPoses(smooth, 60).size).toBe(60);
    expect(smooth.square.x).toBe(plain.square.x);

    tap('ArrowUp', 5);
    expect([plain.loop.rate, smooth.loop.rate]).toEqual([20, 20]);
    expect([plain.loop.interpolate, smooth.loop.interpolate]).toEqual([false, true]);
  });

  it('slomo runs fewer ticks of the same size, and stays smooth', () => {
    tap('ArrowRight', 3);
    display.run(250);
    tap('ArrowUp', 8);
    const smooth = lab().bench.scenes[1] as SquareScene;
    const before = smooth.loop.tick;
    expect(drawnPoses(smooth, 120).size).toBe(120);
    expect(smooth.loop.tick - before).toBe(4);
    expect(texts(/^Tick/)).toEqual(Array(2).fill(`Tick ${before + 4}, delta 100 ms`));
  });
});

describe('a hidden tab', () => {
  it('costs one second with the limit and all of it without', () => {
    tap('ArrowLeft');
    display.run(500);
    const seconds = () => texts(/ticks in one frame/).map((text) => text.split(': ')[1]);
    tap('Enter');
    expect(seconds()).toEqual(['1.0 s', '30.0 s']);
    tap('ArrowUp', 2);
    panels()[0].querySelector<HTMLElement>('.lil-function button')!.click();
    display.frame();
    expect(seconds()).toEqual(['1.0 s', '40.0 s']);
  });
});

describe('the screen', () => {
  it.each([0, 1, 2, 3, 4])('Esc after %i page turns goes to the menu, not to Pause', (turns) => {
    tap('ArrowRight', turns);
    expect(texts(/^\d\/5/)[0]).toMatch(`${turns + 1}/5`);
    expect(panels()).toHaveLength(1);
    tap('KeyP');
    tap('Escape');
    display.run(100);
    expect(running()).toEqual(['Menu', 'Overlay']);
    expect(panels()).toHaveLength(0);
  });

  it('the panel never keeps the focus, which would keep Esc from the game', () => {
    tap('ArrowLeft');
    for (const element of panels()[0].querySelectorAll<HTMLElement>('input, button')) {
      element.focus();
      expect(document.activeElement).toBe(document.body);
    }
  });

  it('a drag that goes on after the page has turned changes nothing', () => {
    const { bench } = lab();
    const restart = vi.spyOn(bench, 'restart');
    const slider = panels()[0].querySelector('.lil-slider')!;
    slider.getBoundingClientRect = () => ({ left: 0, right: 100 }) as DOMRect;
    slider.dispatchEvent(new MouseEvent('mousedown', { clientX: 50 }));
    tap('ArrowRight');
    window.dispatchEvent(new MouseEvent('mousemove', { clientX: 90 }));
    window.dispatchEvent(new MouseEvent('mouseup'));
    expect(restart).toHaveBeenCalledOnce();
  });

  it('a gamepad turns pages, moves the slider, presses the button and leaves', () => {
    const buttons = Array.from({ length: 17 }, () => ({ value: 0, pressed: false }));
    const pad = { connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons };
    Object.assign(navigator, { getGamepads: () => [pad] });
    const press = (index: number) => {
      for (const value of [1, 0]) {
        buttons[index] = { value, pressed: value === 1 };
        display.frame();
      }
    };
    const [A, B, UP, LEFT] = [0, 1, 12, 14];
    [LEFT, UP, A].forEach(press);
    expect(texts(/: 35.0 s/)).toHaveLength(1);
    press(B);
    expect(running()).toEqual(['Menu', 'Overlay']);
  });

  it('a second visit leaves no scene or listener behind', async () => {
    const { controls } = lab();
    const emitters = [game.events, game.scale, game.input.events, game.anims, controls.events];
    const census = () => ({
      scenes: Object.keys(game.scene.keys),
      textures: game.textures.getTextureKeys().length,
      listeners: emitters.map((emitter) =>
        emitter.eventNames().reduce((sum, name) => sum + emitter.listenerCount(name), 0),
      ),
    });
    tap('Escape');
    const before = census();
    await open();
    expect(texts(/^1\/5/)).toHaveLength(1);
    for (let page = 0; page < 5; page++) ['ArrowUp', 'ArrowRight'].forEach((key) => tap(key));
    tap('Escape');
    expect(census()).toEqual(before);
  });
});
