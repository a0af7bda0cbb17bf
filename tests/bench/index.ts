// npm run bench [-- NAME…]
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { importWithVite } from '../../tools/headless/vite.ts';

const benches = {
  levels: async () => (await import('./levels.ts')).benchLevels(),
  loop: async () => (await import('./loop.ts')).benchLoop(),
  loop4: async () => (await import('./loop.ts')).benchLoop('phaser4'),
  weight: async () => (await import('./weight.ts')).benchWeight(),
  display: async () => (await import('./display.ts')).benchDisplay(),
  edits: async () => (await import('./edits.ts')).benchEdits(),
  tuning: async () => (await import('./tuning.ts')).benchTuning(),
  images: async () => (await import('./assets.ts')).benchImages(),
  music: async () => (await import('./assets.ts')).benchMusic(),
  crowds: async () => (await import('./crowds.ts')).benchCrowds(),
  effects: async () => (await import('./effects.ts')).benchEffects(),
  release: async () => (await import('./release.ts')).benchRelease(),
  playtests: async () => (await importWithVite('/tests/bench/playtests.ts')).benchPlaytests(),
  report: async () => (await import('./report.ts')).benchReport(),
  paths: async () => (await importWithVite('/tests/bench/paths.ts')).benchPaths(),
};

/** A benchmark leaves loaders, globals and Phaser's plugins behind, so each has its own process. */
function runApart(name) {
  const words = [...process.execArgv, fileURLToPath(import.meta.url), name];
  return spawnSync(process.execPath, words, { stdio: 'inherit' }).status === 0;
}

const all = Object.keys(benches);
const wanted = process.argv.length > 2 ? process.argv.slice(2) : all;
const unknown = wanted.find((name) => !all.includes(name));

if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". There are: ${all.join(', ')}.`);
  process.exit(2);
}
if (wanted.length === 1) {
  await benches[wanted[0]]();
  process.exit(); // a Vite server may still be open
}
const failed = wanted.filter((name) => !runApart(name));
if (failed.length > 0) {
  console.error(`\nThese benchmarks failed: ${failed.join(', ')}.`);
  process.exit(1);
}
