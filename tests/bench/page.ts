// Runs in Chromium, for loop.ts.
import Phaser from 'phaser';
import { Replayer } from '../../src/systems/engine/replay';
import {
  CASES,
  measureDelay,
  measureJudder,
  measureVariableJudder,
  REFRESH_RATES,
  VARIABLE,
} from '../engine/loop/judder';
import { stage } from '../engine/loop/stage';
import { distinctStates, SCENES } from '../engine/loop/tutorialScenes';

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

  async variable(stock) {
    const rows = {};
    for (const [name, frameMs] of Object.entries(VARIABLE)) {
      rows[`8 to 11 ms ${name}`] =
        `${(100 * (await measureVariableJudder(frameMs, stock))).toFixed(2)}% judder`;
    }
    return rows;
  },

  async delay(stock) {
    const rows = {};
    for (const hertz of [59.94, 60, 120, 144]) {
      const [inScene, inEntity] = [
        await measureDelay(hertz, { stock }),
        await measureDelay(hertz, { stock, inEntity: true }),
      ];
      rows[`key to picture, ${hertz} Hz`] =
        `${inScene.toFixed(1)} ms from the scene, ${inEntity.toFixed(1)} from an entity`;
    }
    return rows;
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
    const plugins = stock
      ? {}
      : { scene: [{ key: 'Replayer', plugin: Replayer, mapping: 'replay' }] };
    crowd = (await stage({ create }, { stock, game: { plugins } })).display;
  },

  /** Milliseconds of script for each frame of half a second. */
  timeCrowd(hertz) {
    const start = realNow();
    crowd.run(500, hertz);
    return (realNow() - start) / Math.round(hertz / 2);
  },
};
