import Phaser from 'phaser';
import { FixedStepScene, Replayer } from 'tickstart';

class Level extends FixedStepScene {
  declare replay: Replayer;
  ball!: Phaser.Physics.Arcade.Image;
  // A name that a Tickstart game's scenes have is free here.
  controls!: Phaser.Types.Input.Keyboard.CursorKeys;

  create() {
    Object.assign(window, { level: this });
    this.ball = this.physics.add.image(50, 50, '__WHITE');
    this.controls = this.input.keyboard!.createCursorKeys();
  }

  update() {
    this.ball.setVelocityX(this.controls.right.isDown ? Phaser.Math.Between(100, 400) : 0);
  }

  async playAgain() {
    const [played, recording] = [this.ball.x, this.replay.recording()];
    await this.replay.play(recording);
    this.replay.fastForward(recording.ticks);
    return [played, this.ball.x, this.replay.divergence];
  }
}

new Phaser.Game({
  physics: { default: 'arcade' },
  plugins: { scene: [{ key: 'Replayer', plugin: Replayer, mapping: 'replay' }] },
  scene: new Level('Level'),
});
