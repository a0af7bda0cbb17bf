import { launchChromium } from '../browser/launch.ts';
import { copyProject } from '../browser/project.ts';
import { median } from './median.ts';

const EDITS = {
  code: (i) => ['src/entities/Player.ts', /$/, `// ${i}\n`],
  map: (i) => [
    'public/assets/levels/1-first-steps.tmx',
    '</objectgroup>',
    `<object id="90${i}" type="gem" x="150" y="150"/></objectgroup>`,
  ],
};

/** From saving a file to standing at the same tick again, a minute into a run. */
export async function timeEdits(flags, from = '.') {
  const project = copyProject(from);
  const browser = await launchChromium(flags);
  const page = await browser.newPage();
  await page.goto(`${await project.serve()}?level=1-first-steps`);
  const until = (check) => page.waitForFunction(check, null, { polling: 10 });
  await until(() => window.game?.scene?.isActive('Game'));
  await page.evaluate(() => {
    const { loop } = window.game.scene.keys.Game;
    loop.paused = true;
    loop.advance(3600 - loop.tick);
  });
  const medians = {};
  for (const [kind, edit] of Object.entries(EDITS)) {
    const times = [];
    for (let i = 0; i < 7; i++) {
      await page.waitForTimeout(1500);
      await page.evaluate(() => document.querySelector('output')?.remove());
      const start = performance.now();
      project.edit(...edit(i));
      await until(() => document.querySelector('output')?.textContent.startsWith('At tick 3600'));
      times.push(performance.now() - start);
    }
    medians[kind] = Math.round(median(times));
  }
  await browser.close();
  await project.remove();
  return medians;
}

export async function benchEdits() {
  console.log('\nFrom a save to the same tick, a minute into a run, in ms');
  console.table({ WebGL: await timeEdits([]), Canvas: await timeEdits(['--disable-3d-apis']) });
}
