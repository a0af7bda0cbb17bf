import Phaser from 'phaser';
import { FixedStepScene, paint, t, theme } from 'tickstart';

import type { Bench, Experiment } from './Bench';
import { FakeDisplay } from './FakeDisplay';
import { INTENDED, Jumper, type Jump } from './Jump';

const REST_MS = 1000;

/** Trusts every frame to last a sixtieth of a second. */
class StepPerFrame extends Phaser.Scene {
  jump!: Jump;
  update(): void {
    this.jump.step(1000 / 60);
  }
}

/** Steps by however long the frame took, as a plain Phaser scene does. */
class VariableDelta extends Phaser.Scene {
  jump!: Jump;
  update(_time: number, delta: number): void {
    this.jump.step(delta);
  }
}

/** The same code, but here `delta` never changes. */
class FixedStep extends FixedStepScene {
  jump!: Jump;
  update(_time: number, delta: number): void {
    this.jump.step(delta);
  }
}

export const threeLoops: Experiment = {
  about: () => [
    t('Three loops'),
    t(
      'Change the frame rate: a variable delta keeps the speed of a jump tuned at 60, but only a fixed step also keeps its height.',
    ),
  ],

  build(bench) {
    const fps = { value: 20, min: 10, max: 240, step: 10 };
    const lanes = [
      addLane(bench, -600, t('A step per frame'), new StepPerFrame(), () => fps.value),
      addLane(bench, 0, t('Variable delta'), new VariableDelta(), () => fps.value),
      addLane(bench, 600, t('Fixed step'), new FixedStep(), () => fps.value),
    ];
    bench.restart();
    bench.knobs.slider(t('Frames a second'), fps, () => {
      for (const lane of lanes) lane.clear();
      bench.restart();
    });
    bench.onFrame = () => {
      if (lanes.map((lane) => lane.measure()).every((restMs) => restMs > REST_MS)) bench.restart();
    };
  },
};

interface Lane {
  clear(): void;
  /** Shows the figures as the jump lands. Returns how long ago that was. */
  measure(): number;
}

function addLane(
  bench: Bench,
  x: number,
  name: string,
  scene: Phaser.Scene & { jump: Jump },
  hertz: () => number,
): Lane {
  bench.card(x, 15, 580, 510);
  bench.label(x, -200, name);
  const [speed, height] = [bench.label(x, 172, ''), bench.label(x, 228, '')];
  let landedAtMs = 0;

  bench.run(scene).events.on(Phaser.Scenes.Events.CREATE, () => {
    scene.jump = new Jumper(scene, x, 110);
    landedAtMs = 0;
  });
  const display = new FakeDisplay(scene, hertz);

  return {
    clear: () => [speed, height].forEach((label) => label.setText('')),
    measure() {
      const { jump } = scene;
      if (jump.landed && !landedAtMs) {
        landedAtMs = display.elapsedMs;
        compare(
          speed,
          (n) => t('Speed ×{{times}}', { times: n.toFixed(1) }),
          jump.simulatedMs / landedAtMs,
          1,
        );
        compare(
          height,
          (n) => t('Height {{metres}} m', { metres: n.toFixed(3) }),
          jump.height,
          INTENDED.height,
        );
      }
      return landedAtMs && display.elapsedMs - landedAtMs;
    },
  };
}

function compare(
  label: Phaser.GameObjects.Text,
  format: (figure: number) => string,
  measured: number,
  intended: number,
): void {
  const kept = format(measured) === format(intended);
  label.setText(`${format(measured)}: ${t(kept ? 'kept' : 'changed')}`);
  paint(label, kept ? theme.color.accent : theme.color.danger);
}
