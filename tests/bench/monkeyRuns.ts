// Runs by the monkey, as the codes that players would send. It runs inside the demo.
import { playtest } from '../../tools/headless/playtest.ts';
import { writeCode } from '../../src/systems/app/codes';
import { levels } from '../../src/systems/kit/play';
import { Monkey } from '../../tools/headless/randomPlayer.ts';

/** The monkey waits for some ticks, and then plays until the last, unless it wins or loses first. */
async function play(level, seed, ticks, waits = 0) {
  const test = await playtest(level, { seed });
  const { loop, replay } = test.scene;
  const monkey = new Monkey(test, seed);
  test.wait(waits);
  while (loop.run.tick < ticks && !test.isOver) {
    monkey.act();
    if (!test.isOver) test.pass(1);
  }
  monkey.letGo();
  return replay.recording();
}

/** Runs of exactly one minute, of each level in turn. After each early death, the monkey waits longer. */
export async function minutes(count) {
  const codes = [];
  for (let n = 0; n < count; n++) {
    const level = levels()[n % levels().length];
    let replay;
    for (let tries = 0; replay?.ticks !== 3600; tries++) {
      if (tries > 50) throw new Error(`The monkey cannot last a minute in ${level}.`);
      replay = await play(level, `${n} ${tries}`, 3600, Math.min(tries * 900, 3300));
    }
    codes.push(writeCode({ attempts: [{ replay }] }));
  }
  return codes;
}

/** Playtests of this many monkeys. Each tries every level once or twice, for up to 40 seconds. */
export async function sittings(count) {
  const codes = [];
  for (let n = 0; n < count; n++) {
    const attempts = [];
    for (const level of levels()) {
      for (let tries = 0; tries <= n % 2; tries++)
        attempts.push({ replay: await play(level, `${n} ${level} ${tries}`, 2400) });
    }
    codes.push(writeCode({ sitting: `monkey${n}`, attempts }));
  }
  return codes;
}
