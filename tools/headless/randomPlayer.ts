import Phaser from 'phaser';
import { runOf, type FixedStepScene } from '../../src/systems/engine/loop/index.ts';
import { interactiveObjects } from '../../src/systems/engine/patches/index.ts';
import { listensTo } from '../../src/systems/engine/replay/index.ts';
import { pluginsOf } from '../../src/systems/services/plugins/index.ts';
import { boot } from './boot.ts';
import { describeKey, KEYS } from './keys.ts';
import type { Playtest } from './script.ts';

/** On average, it changes its mind once in this many ticks. */
const ATTENTION = 12;

/** Holds actions and keys, moves the mouse, and clicks and drags what can be clicked. */
export class Monkey {
  private readonly rng: Phaser.Math.RandomDataGenerator;
  private mouse = { x: 0, y: 0 };
  private isDown = false;

  constructor(
    private readonly test: Playtest<FixedStepScene>,
    seed: string,
  ) {
    this.rng = new Phaser.Math.RandomDataGenerator([seed]);
  }

  /** Call before each tick. */
  act(): void {
    const { rng, test } = this;
    const scenes = runOf(test.scene)
      .drivers.map(({ scene }) => scene)
      .filter(({ sys }) => sys.isActive());
    if (rng.between(1, ATTENTION) === 1) {
      const { controls } = pluginsOf(test.scene);
      const some = (all: string[]): string[] => all.filter(() => rng.frac() < 0.35);
      // Pausing would only stop the game.
      const pausing = ['pause', 'back'].map((name) => controls.find(name, 'menu'));
      const actions = [...controls.state.keys()].filter((name) => !pausing.includes(name));
      const keys = KEYS.filter(
        (code) => !['Escape', 'KeyP'].includes(code) && scenes.some((scene) => hears(scene, code)),
      );
      test.set(some(actions), some(keys.length > 12 ? rng.shuffle(keys).slice(0, 4) : keys));
    }
    if (rng.between(1, ATTENTION) > 2 || test.isOver) return;

    const targets = scenes.flatMap(({ input }) => interactiveObjects(input));
    const { width, height } = test.scene.scale;
    const isAimed = targets.length > 0 && rng.frac() < 0.8;
    const [x, y] = isAimed
      ? test.onCanvas(rng.pick(targets))
      : [rng.frac() * width, rng.frac() * height];
    // Half of its presses are clicks, and the others are drags.
    if (!this.isDown || rng.frac() < 0.5) this.mouse = { x, y };
    boot.display!.mouse('move', this.mouse.x, this.mouse.y);
    this.isDown = !this.isDown;
    boot.display!.mouse(this.isDown ? 'down' : 'up', this.mouse.x, this.mouse.y);
  }

  letGo(): void {
    this.test.set([], []);
    if (this.isDown) boot.display!.mouse('up', this.mouse.x, this.mouse.y);
  }
}

function hears({ input: { keyboard } }: Phaser.Scene, code: string): boolean {
  return Boolean(keyboard && listensTo(keyboard, 'keydown', describeKey(code).keyCode!));
}
