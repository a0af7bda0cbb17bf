import Phaser from 'phaser';
import { Accumulator, FixedStepScene } from 'tickstart';

// After a longer gap between real frames, the fake display does not catch up.
const MAX_GAP_MS = 250;

/** Steps a scene as a display of another refresh rate would. A new rate needs a restart. */
export class FakeDisplay {
  /** On this display's clock, since the scene started. */
  elapsedMs = 0;

  constructor(scene: Phaser.Scene, hertz: () => number) {
    const { sys } = scene;
    const step = sys.step.bind(sys);
    let frames: Accumulator;

    sys.events.on(Phaser.Scenes.Events.CREATE, () => {
      frames = new Accumulator(1000 / hertz());
      this.elapsedMs = 0;
    });
    sys.step = () => {
      // The fixed-step loop reads timestamps, so it needs one to count from.
      if (this.elapsedMs === 0 && scene instanceof FixedStepScene) step(0, 0);
      frames.add(Math.min(sys.game.loop.rawDelta, MAX_GAP_MS));
      while (frames.take()) step((this.elapsedMs += frames.stepMs), frames.stepMs);
    };
  }
}
