import Phaser from 'phaser';
import { runOf, type FixedStepScene } from '../../src/systems/engine/loop/index.ts';
import { listensTo } from '../../src/systems/engine/replay/index.ts';
import { pluginsOf } from '../../src/systems/services/plugins/index.ts';
import { boot } from './boot.ts';
import { describeKey, KEYS } from './keys.ts';
import type { Playtest } from './script.ts';
import { targetsIn, type Spot, type Target } from './targets.ts';

/** On average, it changes its mind once in this many ticks. */
const ATTENTION = 12;
/** How often it does what an object is made for. The rest of the time, it does what nobody expects. */
const SENSE = 0.85;

/** Holds actions and keys, clicks what can be clicked, and drags what can be dragged to drop zones. */
export class Monkey {
  private readonly rng: Phaser.Math.RandomDataGenerator;
  private readonly hand = this.workMouse();
  private mouse: Spot = { x: 0, y: 0 };
  private isDown = false;

  constructor(
    private readonly test: Playtest<FixedStepScene>,
    seed: string,
  ) {
    this.rng = new Phaser.Math.RandomDataGenerator([seed]);
  }

  /** Call before each tick. */
  act(): void {
    if (this.rng.between(1, ATTENTION) === 1) this.holdOthers();
    if (!this.test.isOver) this.hand.next();
  }

  letGo(): void {
    this.test.set([], []);
    if (this.isDown) this.setButton(false);
  }

  private get scenes(): Phaser.Scene[] {
    const scenes = runOf(this.test.scene).drivers.map(({ scene }) => scene);
    return scenes.filter(({ sys }) => sys.isActive());
  }

  private holdOthers(): void {
    const { rng, test, scenes } = this;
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

  /** One click or drag after another. Each `yield` lets a tick go by. */
  private *workMouse(): Generator<void> {
    const { rng } = this;
    for (;;) {
      for (let rest = rng.between(1, ATTENTION); rest > 0; rest--) yield;
      const target = this.pick(({ isDropZone, isClickable }) => !isDropZone || isClickable);
      this.moveTo(target ?? this.anywhere());
      yield;
      this.setButton(true);
      yield;
      const dragChance = !target ? 0.5 : target.isDraggable ? SENSE : 1 - SENSE;
      if (rng.frac() < dragChance) yield* this.drag();
      this.setButton(false);
    }
  }

  private *drag(): Generator<void> {
    // A game may show its drop zones only once a drag has begun.
    yield* this.glideTo(this.anywhere());
    const goal = this.pick(({ isDropZone }) => isDropZone) ?? this.pick(() => true);
    yield* this.glideTo(goal ?? this.anywhere());
  }

  private *glideTo(goal: Spot): Generator<void> {
    for (let left = this.rng.between(2, 6); left > 0; left--) {
      const { x, y } = this.mouse;
      this.moveTo({ x: x + (goal.x - x) / left, y: y + (goal.y - y) / left });
      yield;
    }
  }

  /** A target of this kind, if there is one, and if it feels like it. */
  private pick(isOfKind: (target: Target) => boolean): Target | undefined {
    const { rng, test, scenes } = this;
    const targets = scenes.flatMap((scene) => targetsIn(scene, test, rng)).filter(isOfKind);
    return targets.length > 0 && rng.frac() < SENSE ? rng.pick(targets) : undefined;
  }

  private anywhere(): Spot {
    const { width, height } = this.test.scene.scale;
    return { x: this.rng.frac() * width, y: this.rng.frac() * height };
  }

  private moveTo(spot: Spot): void {
    this.mouse = spot;
    boot.display!.mouse('move', spot.x, spot.y);
  }

  private setButton(isDown: boolean): void {
    this.isDown = isDown;
    boot.display!.mouse(isDown ? 'down' : 'up', this.mouse.x, this.mouse.y);
  }
}

function hears({ input: { keyboard } }: Phaser.Scene, code: string): boolean {
  return Boolean(keyboard && listensTo(keyboard, 'keydown', describeKey(code).keyCode!));
}
