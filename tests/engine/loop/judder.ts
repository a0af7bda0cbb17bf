import { stage } from './stage';

const SPEED = 300;

export const REFRESH_RATES = [30, 50, 60, 75, 90, 120, 144, 165, 240];
export const CASES = {
  plain: {},
  'slomo 4': { slomo: 4 },
  '10 ticks': { rate: 10 },
  'following camera': { follow: true },
};

/** How evenly a body at constant speed is drawn, over 4 s after 5 s to settle. */
export async function measureJudder(
  hertz,
  { slomo = 1, rate = 60, follow = false },
  stock = false,
) {
  const drawn = [];
  const { display } = await stage(
    {
      create() {
        this.body = this.physics.add.image(0, 0, '__WHITE').setVelocityX(SPEED);
        if (stock) this.physics.world.setFPS(rate).timeScale = slomo;
        else this.loop.slomo = slomo;
        if (follow) this.cameras.main.startFollow(this.body, false, 0.1, 0.1);
      },
      // Under a following camera, what moves on screen is the scenery.
      onDraw(camera) {
        drawn.push(follow ? camera.scrollX : this.body.x);
      },
    },
    { stock, settings: { fixedStep: { rate } } },
  );
  display.run(5000, hertz);
  drawn.length = 0;
  display.run(4000, hertz);
  display.close();

  const ideal = SPEED / hertz / slomo;
  const moves = drawn.slice(1).map((x, i) => (x - drawn[i]) / ideal);
  const mean = (list) => list.reduce((a, b) => a + b) / list.length;
  return {
    judder: Math.sqrt(mean(moves.map((move) => (move - 1) ** 2))),
    still: mean(moves.map((move) => Number(move === 0))),
    speedError: Math.abs(mean(moves) - 1),
  };
}

/** The same on a variable-refresh display, against each frame's own length. */
export async function measureVariableJudder(frameMs, stock = false) {
  const drawn = [];
  const { display } = await stage(
    {
      create() {
        this.body = this.physics.add.image(0, 0, '__WHITE').setVelocityX(SPEED);
      },
      onDraw() {
        drawn.push([display.now, this.body.x]);
      },
    },
    { stock },
  );
  display.grainMs = 0.1;
  for (let frame = 0; frame < 1000; frame++) display.frame(frameMs(frame));
  display.close();
  const errors = drawn
    .slice(500)
    .map(([now, x], i) => (x - drawn[499 + i][1]) / ((now - drawn[499 + i][0]) * SPEED * 1e-3) - 1);
  return Math.sqrt(errors.reduce((sum, error) => sum + error * error, 0) / errors.length);
}

/** Frames of 8 to 11 ms. */
export const VARIABLE = {
  'at random': (frame) => 8 + 3 * ((Math.sin(frame * 12.9898) * 43758.5453) % 1) ** 2,
  'in a slow wave': (frame) => 9.5 + 1.5 * Math.sin(frame / 15),
};

/**
 * The mean time from a key to the picture, in ms: a body starts at the key, and how far it is drawn
 * behind a body that had started at that very moment is the delay.
 */
export async function measureDelay(hertz, { stock = false, inEntity = false } = {}) {
  const delays = [];
  let pressedAt;
  function steer() {
    this.body.setVelocityX(this.key.isDown ? 1000 : 0);
  }
  const { scene, display } = await stage(
    {
      create() {
        this.key = this.input.keyboard.addKey('D');
        this.body = this.physics.add.sprite(0, 0, '__WHITE');
        if (inEntity) this.body.preUpdate = steer.bind(this);
      },
      update: inEntity ? undefined : steer,
      onDraw() {
        if (pressedAt) delays.push(display.now - pressedAt - this.body.x);
      },
    },
    { stock },
  );
  display.run(6000, hertz);
  for (let press = 0; press < 150; press++) {
    scene.body.body.reset(0, 0);
    display.key('KeyD', true);
    const at = display.now + (((press * 0.618) % 1) * 1000) / hertz; // somewhere before the next frame
    display.run(100, hertz);
    pressedAt = at;
    display.run(100, hertz);
    pressedAt = undefined;
    display.key('KeyD', false);
    display.run(100 + (press % 7) * 9, hertz);
  }
  display.close();
  return delays.reduce((a, b) => a + b) / delays.length;
}
