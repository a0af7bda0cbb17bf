import Phaser from 'phaser';
import { stage, withVirtualDate } from './stage';

const pose = (object) => [object.x, object.y, object.rotation];
const box = (scene, x, y, width = 32, height = 32) =>
  scene.physics.add.existing(scene.add.rectangle(x, y, width, height));

/** Code as Phaser's tutorials write it. None of it knows about the loop. */
export const SCENES = {
  'Arcade with timers': {
    create() {
      this.balls = [];
      this.physics.add.collider(this.balls, this.balls);
      const drop = () => {
        const ball = box(this, 100 + 9 * this.balls.length, 50);
        ball.body.setVelocityX(130).setGravityY(700).setBounce(0.8, 0.8).setCollideWorldBounds();
        this.balls.push(ball);
      };
      this.time.addEvent({ delay: 330, loop: true, callback: drop });
    },
    state() {
      return this.balls.map(pose);
    },
  },
  'a tweened lift': {
    create() {
      this.lift = box(this, 400, 500, 200, 20);
      this.lift.body.setImmovable().setDirectControl();
      this.rider = box(this, 400, 400);
      this.rider.body.setGravityY(600);
      this.physics.add.collider(this.rider, this.lift);
      this.tweens.add({
        targets: this.lift,
        y: 300,
        duration: 1300,
        ease: 'Sine.InOut',
        yoyo: true,
        repeat: -1,
      });
    },
    state() {
      return [pose(this.lift), pose(this.rider)];
    },
  },
  'logic on time': {
    create() {
      this.ship = this.add.rectangle(0, 0, 8, 8);
      this.shots = [];
      this.nextShot = 0;
    },
    update(time, delta) {
      this.ship.x += Math.cos(time / 400) * delta * 0.1;
      if (time < this.nextShot) return;
      this.nextShot = time + 170;
      this.shots.push(this.ship.x);
    },
    state() {
      return [this.ship.x, this.shots];
    },
  },
  'a Matter stack': {
    create() {
      this.matter.world.setBounds();
      this.crates = [0, 1, 2, 3, 4, 5].map((i) =>
        this.matter.add.image(400 + i * 9, 560 - i * 60, '__DEFAULT').setAngle(i * 7),
      );
      this.time.delayedCall(2100, () => this.crates[0].setVelocity(9, -6));
    },
    state() {
      return this.crates.map(pose);
    },
  },
  'a timeline with animations': {
    create() {
      const frames = ['__WHITE', '__DEFAULT', '__MISSING'].map((key) => ({ key }));
      this.anims.create({ key: 'walk', frames, frameRate: 13, repeat: -1 });
      this.hero = this.add.sprite(0, 0, '__WHITE');
      this.hero.on('animationupdate', () => (this.hero.y += this.hero.x));
      const steps = [
        { at: 210, run: () => this.hero.play('walk') },
        { at: 620, tween: { targets: this.hero, x: 500, duration: 2900 } },
      ];
      this.add.timeline(steps).play();
    },
    state() {
      return [pose(this.hero), this.hero.texture.key];
    },
  },
  'camera follow': {
    create() {
      this.hero = box(this, 0, 0);
      this.hero.body.setVelocity(310, 70);
      this.cameras.main.startFollow(this.hero, true, 0.07, 0.07).setDeadzone(60, 40);
      this.seen = 0;
    },
    update() {
      this.seen += this.cameras.main.worldView.right;
    },
    state() {
      const { scrollX, scrollY, midPoint, deadzone } = this.cameras.main;
      return [scrollX, scrollY, midPoint.x, deadzone.x, this.seen];
    },
  },
  'a camera fade': {
    create() {
      this.hero = box(this, 0, 0);
      this.hero.body.setVelocityX(200).setAccelerationX(33);
      this.cameras.main.fadeOut(1010).once('camerafadeoutcomplete', () => {
        this.hero.body.setVelocityY(50);
        this.cameras.main.fadeIn(4000);
      });
    },
    state() {
      return [pose(this.hero), this.cameras.main.fadeEffect.progress];
    },
  },
};

/** Each display is a function that gives the length of its next frame. */
export function displays() {
  const rng = new Phaser.Math.RandomDataGenerator(['uneven']);
  const steady = [30, 50, 60, 75, 90, 120, 144, 165, 240].map((hertz) => () => 1000 / hertz);
  return [...steady, () => rng.realInRange(2, 70)];
}

/** A scene's state when its own clock has run for three seconds, as JSON, which keeps every bit. */
export function stateAfterThreeSeconds(methods, nextFrameMs, stock = false) {
  return withVirtualDate(async (clock) => {
    const settings = { physics: { arcade: {}, matter: {} } };
    const { scene, display } = await stage(methods, { stock, settings });
    let state;
    scene.time.delayedCall(3005, () => (state = JSON.stringify(scene.state())));
    while (!state) {
      const ms = nextFrameMs();
      clock.now += ms;
      display.frame(ms);
    }
    display.close();
    return state;
  });
}

export async function distinctStates(methods, stock = false) {
  const states = new Set();
  for (const display of displays())
    states.add(await stateAfterThreeSeconds(methods, display, stock));
  return states.size;
}
