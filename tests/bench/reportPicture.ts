// npx tsx tests/bench/reportPicture.ts makes docs/pictures/report.png, from playtests by the monkey.
import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import sharp from 'sharp';
import { importWithVite } from '../../tools/headless/vite.ts';
import { writeWhole } from '../../tools/output.ts';
import { PAGE } from '../../tools/report/folder.ts';
import { findBrowser, launchBrowser } from '../../tools/film/browser.ts';

const CODES = 'release/monkeys.txt';
/** The picture leaves out the levels before this one, in which the monkey meets little danger. */
const LEVEL = 1;

const codes = await (await importWithVite('/tests/bench/monkeyRuns.ts')).sittings(16);
writeWhole(CODES, codes.join('\n\n'));
execFileSync(process.execPath, ['tools/new-game/index.js', '--run', 'report', CODES], {
  stdio: 'inherit',
  env: { ...process.env, INIT_CWD: '.' },
});

const browser = await launchBrowser(findBrowser());
const page = await browser.newPage({ viewport: { width: 1000, height: 1200 } });
await page.goto(pathToFileURL(PAGE).href);
for (let n = 0; n < LEVEL; n++) await page.locator(`#level-${n}`).evaluate((it) => it.remove());
const { y, height } = await page.locator(`#level-${LEVEL} .map`).boundingBox();
const shot = await page.screenshot({ clip: { x: 0, y: 0, width: 1000, height: y + height + 8 } });
await browser.close();
writeWhole(
  'docs/pictures/report.png',
  await sharp(shot).png({ colours: 128, dither: 0 }).toBuffer(),
);
process.exit(); // the Vite server is still open
