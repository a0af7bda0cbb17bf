import { animation, dropThrough, Entity, tilesTouching, type Point, type World } from 'tickstart';
import { METER } from '../config';

const RUN_SPEED = 6 * METER; // per second
const CLIMB_SPEED = 4 * METER;
const JUMP_SPEED = 17.5 * METER;
/** A jump pressed this long before landing still counts. */
const BUFFER_MS = 120;
/** So does one pressed this long after running off an edge: coyote time. */
const COYOTE_MS = 100;

export class Player extends Entity {
  private climbing = false;
  private jumpPressedMs = -Infinity;
  private onGroundMs = -Infinity;

  constructor(scene: World, start: Point) {
    super(scene, start, 'hero/idle/1', 1);
    this.body.setSize(6, 14).setOffset(5, 2);
    this.setCollideWorldBounds().setDepth(1);
  }

  update(time: number): void {
    const { actions, level } = this.scene;
    const x = actions.strength('right') - actions.strength('left');
    const y = Number(actions.held('down')) - Number(actions.held('up'));
    if (y > 0) dropThrough(this);
    this.climb(y);
    // No stick is pushed quite straight, so only one that is more across than along leaves a ladder.
    const along = Math.max(actions.strength('up'), actions.strength('down'));
    const staysOn = this.climbing && Math.abs(x) < along;
    this.setVelocityX(staysOn ? 0 : x * RUN_SPEED);
    if (x !== 0 && !staysOn) this.setFlipX(x < 0);
    this.jump(time);
    this.animate(x, y);
    if (tilesTouching(level, this, 'spikes').length > 0) this.scene.lose();
  }

  private climb(y: number): void {
    const { body } = this;
    const atLadder = tilesTouching(this.scene.level, this, 'ladder').length > 0;
    if (y !== 0 && body.velocity.y >= 0) this.climbing = true;
    if (!atLadder || (body.blocked.down && y >= 0)) this.climbing = false;
    body.setAllowGravity(!this.climbing);
    if (this.climbing) this.setVelocityY(y * CLIMB_SPEED);
  }

  private jump(time: number): void {
    const { actions, audio } = this.scene;
    const { blocked, velocity } = this.body;
    if (blocked.down || this.climbing) this.onGroundMs = time;
    if (actions.pressed('jump')) this.jumpPressedMs = time;

    if (time - this.jumpPressedMs <= BUFFER_MS && time - this.onGroundMs <= COYOTE_MS) {
      this.jumpPressedMs = this.onGroundMs = -Infinity;
      this.climbing = false;
      this.setVelocityY(-JUMP_SPEED);
      audio.play('jump');
    }
    // Letting go early makes a lower jump.
    if (!actions.held('jump')) this.setVelocityY(Math.max(velocity.y, -JUMP_SPEED / 2));
  }

  private animate(x: number, y: number): void {
    if (this.climbing) this.play(animation('hero/climb'), true);
    else if (!this.body.blocked.down) this.play(animation('hero/jump'), true);
    else if (x !== 0) this.play(animation('hero/run'), true);
    else this.play({ key: animation('hero/idle'), frameRate: 2 }, true);
    this.anims.timeScale = this.climbing && y === 0 ? 0 : 1;
  }
}
