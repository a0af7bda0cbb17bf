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
export async function benchEdits() {
  const rows = { code: {}, map: {} };
  for (const [renderer, flags] of Object.entries({ WebGL: [], Canvas: ['--disable-3d-apis'] })) {
    const project = copyProject();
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

    for (const [kind, edit] of Object.entries(EDITS)) {
      const times = [];
      for (let i = 0; i < 5; i++) {
        await page.waitForTimeout(1500);
        await page.evaluate(() => document.querySelector('output')?.remove());
        const start = performance.now();
        project.edit(...edit(i));
        await until(() => document.querySelector('output')?.textContent.startsWith('At tick 3600'));
        times.push(performance.now() - start);
      }
      rows[kind][`${renderer} ms`] = Math.round(median(times));
    }
    await browser.close();
    await project.remove();
  }
  console.log('\nFrom a save to the same tick, a minute into a run');
  console.table(rows);
}
