// npm run bench [-- NAME…]
import { importWithVite } from '../../tools/headless/vite.ts';

const benches = {
  // First, because its processes start from this one's peak memory.
  levels: async () => (await import('./levels.ts')).benchLevels(),
  loop: async () => (await import('./loop.ts')).benchLoop(),
  loop4: async () => (await import('./loop.ts')).benchLoop('phaser4'),
  weight: async () => (await import('./weight.ts')).benchWeight(),
  display: async () => (await import('./display.ts')).benchDisplay(),
  edits: async () => (await import('./edits.ts')).benchEdits(),
  images: async () => (await import('./assets.ts')).benchImages(),
  music: async () => (await import('./assets.ts')).benchMusic(),
  crowds: async () => (await import('./crowds.ts')).benchCrowds(),
  release: async () => (await import('./release.ts')).benchRelease(),
  // Last, because they fill Node with a browser's globals.
  playtests: async () => (await importWithVite('/tests/bench/playtests.ts')).benchPlaytests(),
  paths: async () => (await importWithVite('/tests/bench/paths.ts')).benchPaths(),
};

const wanted = process.argv.slice(2);
for (const [name, run] of Object.entries(benches)) {
  if (wanted.length === 0 || wanted.includes(name)) await run();
}
process.exit();
