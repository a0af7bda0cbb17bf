// Runs in Chromium, for loop.ts.
import Phaser from 'phaser';
import { CASES, measureJudder, REFRESH_RATES } from '../loop/judder';
import { stage } from '../loop/stage';
import { distinctStates, SCENES } from '../loop/tutorialScenes';

const realNow = performance.now.bind(performance);
window.setImmediate = (run) => setTimeout(run);
let crowd;

window.bench = {
  async judder(stock) {
    const worst = {};
    for (const [name, options] of Object.entries(CASES)) {
      const results = [];
      for (const hertz of REFRESH_RATES) results.push(await measureJudder(hertz, options, stock));
      const most = (key) =>
        `${(100 * Math.max(...results.map((result) => result[key]))).toFixed(2)}%`;
      worst[name] = `${most('judder')} judder, ${most('still')} still, ${most('speedError')} speed`;
    }
    const { judder, still } = await measureJudder(144, {}, stock);
    return {
      ...worst,
      'plain, 144 Hz': `${(100 * judder).toFixed(2)}% judder, ${(100 * still).toFixed(0)}% still`,
    };
  },

  async repeatable(stock) {
    let same = 0;
    for (const scene of Object.values(SCENES)) same += (await distinctStates(scene, stock)) === 1;
    return `${same} of ${Object.keys(SCENES).length}`;
  },

  async openCrowd(stock) {
    const rng = new Phaser.Math.RandomDataGenerator(['crowd']);
    function create() {
      for (let i = 0; i < 5000; i++) {
        this.physics.add
          .image(rng.realInRange(0, 800), rng.realInRange(0, 600), '__WHITE')
          .setVelocity(rng.realInRange(-200, 200), rng.realInRange(-200, 200))
          .setAngularVelocity(90)
          .setCollideWorldBounds(true, 1, 1);
      }
    }
    crowd = (await stage({ create }, { stock })).display;
  },

  /** Milliseconds of script for each frame of half a second. */
  timeCrowd(hertz) {
    const start = realNow();
    crowd.run(500, hertz);
    return (realNow() - start) / (hertz / 2);
  },
};
