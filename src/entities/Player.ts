import { burst, Entity, shake, theme, tunable, type Point, type World } from 'tickstart';
import { METER } from '../config';
import { Meter } from './Meter';

/** Each of these has a slider in the debug panel. Press ` while `npm run dev` runs. */
const feel = tunable('player', {
  speed: 5 * METER, // per second
  spinningSpeed: 2.5 * METER,
  spin: 900, // degrees per second
  slowdown: { value: 3, min: 1, max: 10, step: 0.25 },
});

export class Player extends Entity {
  /** In simulation time, so a full meter lasts three times as long for the player. */
  readonly slomo = new Meter(2200, 1600);
  readonly spin = new Meter(3700, 3200);
  spinning = false;
  private inSlomo = false;

  constructor(scene: World, start: Point) {
    super(scene, start, 'player', 0.7);
    this.setName('player').setCollideWorldBounds().setDepth(1);
  }

  update(_time: number, delta: number): void {
    const { actions, audio } = this.scene;
    this.setSlomo(this.slomo.use(actions.held('slomo'), delta));
    this.spinning = this.spin.use(actions.held('rotate'), delta);
    if (actions.pressed('rotate')) audio.play('spin');

    const { x, y } = actions.direction('left', 'right', 'up', 'down');
    const speed = this.spinning ? feel.spinningSpeed : feel.speed;
    this.setVelocity(x * speed, y * speed);
    this.setAngularVelocity(this.spinning ? feel.spin : -this.angle * 10); // or spring back upright
  }

  /** Takes the square out of play. */
  leave(): void {
    this.disableBody(true).setSlomo(false);
  }

  shatter(): void {
    this.setVisible(false).leave();
    burst(this.scene, this, { color: theme.color.accent, count: 32 });
    shake(this.scene, { pixels: METER / 6 });
    this.scene.loop.freeze(80);
    this.scene.audio.play('die');
  }

  private setSlomo(on: boolean): void {
    if (on === this.inSlomo) return;
    this.inSlomo = on;
    this.scene.loop.slomo = on ? feel.slowdown : 1;
    if (on) this.scene.audio.play('slomo');
  }
}
