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
