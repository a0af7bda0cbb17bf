import Phaser from 'phaser';
import { bootGame, playBack, playtest } from 'tickstart/test';
import { FixedStepScene } from 'tickstart';
import { expect, test } from 'vitest';
import { Replayer } from '../../../src/systems/engine/replay/Replayer';

class Own extends FixedStepScene {
  audio = { beeps: 0 };
  create() {
    this.actions = ['attack', 'flee'];
    const { left, right } = this.input.keyboard.createCursorKeys();
    this.controls = new Phaser.Cameras.Controls.FixedKeyControl({
      camera: this.cameras.main,
      left,
      right,
      speed: 0.5,
    });
    this.input.keyboard.on('keydown-R', () => this.replay());
    this.input.keyboard.on('keydown-T', () => setTimeout(() => this.audio.beeps++, 500));
  }
  update(_time, delta) {
    this.controls.update(delta);
  }
  replay() {
    this.audio.beeps++;
  }
}

const { game } = await bootGame();
game.scene.isProcessing = false;
game.scene.add('Own', Own);

test("a scene's own actions, audio, controls and replay are left to it", async () => {
  const run = (await playtest({ scene: 'Own' })).holdKeys('ArrowRight', 30).press('KeyR');
  const { scene } = run;
  expect([scene.audio, scene.actions]).toEqual([{ beeps: 1 }, ['attack', 'flee']]);
  expect(scene.cameras.main.scrollX).toBeGreaterThan(200);
  expect((await playBack(Replayer.of(scene).recording())).divergence).toBe('');
});

test('the pause screen stops a timer with the rest of the run', async () => {
  const run = await playtest({ scene: 'Own' });
  run.scene.audio.beeps = 0;
  run.press('KeyT', 'Escape').wait(120);
  expect([game.scene.isActive('Pause'), run.scene.audio.beeps]).toEqual([true, 0]);
  expect(run.press('Escape').wait(40).scene.audio.beeps).toBe(1);
});
