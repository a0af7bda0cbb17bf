// Times the conversion and the start of large levels. Each runs in a process of its own, so that
// peak memory is its own.
import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { deflateSync } from 'node:zlib';
import { convertLevel } from '../../tools/levels/index.ts';
import { cellBytes, grid, layer, project, tmx } from '../tools/tiled/maps.ts';

const self = fileURLToPath(import.meta.url);
const peakMb = () => process.resourceUsage().maxRSS / 1024;

export async function benchLevels(): Promise<void> {
  const game = await project();
  const rows = {};
  for (const size of [300, 1000]) {
    const cells = grid(size, size, (x, y) => ((x * 7 + y * 13) % 10 ? 1 : 2));
    const zlib = deflateSync(cellBytes(cells.flat())).toString('base64');
    const forms = {
      CSV: layer(cells),
      zlib: `<layer width="${size}" height="${size}"><data encoding="base64" compression="zlib">${zlib}</data></layer>`,
    };
    for (const [form, body] of Object.entries(forms)) {
      const file = game.write('levels/map.tmx', tmx(body, { width: size, height: size }));
      const output = execFileSync(process.execPath, ['--import', 'tsx', self, file, game.assets], {
        encoding: 'utf8',
      });
      rows[`${size} × ${size}, ${form}`] = JSON.parse(output);
    }
  }
  game.remove();
  console.log('Levels: one full tile layer; MB is the rise in peak memory');
  console.table(rows);
}

async function measure(name, work) {
  const [start, before] = [performance.now(), peakMb()];
  await work();
  return {
    [`${name} ms`]: Math.round(performance.now() - start),
    [`${name} MB`]: Math.round(peakMb() - before),
  };
}

async function measureLevel(file, assets) {
  let converted;
  const convert = await measure(
    'convert',
    async () => (converted = await convertLevel(file, assets)),
  );

  await import('../../tools/headless/dom.ts');
  // Phaser's entry for Node needs a package that it does not install. Its bundle does not.
  const require = createRequire(import.meta.url);
  require('phaser/dist/phaser.js');
  require.cache[require.resolve('phaser')] =
    require.cache[require.resolve('phaser/dist/phaser.js')];
  const { files } = await import('../../tools/headless/files.ts');
  const { VirtualDisplay } = await import('../../tools/headless/display.ts');
  const { buildLevel, preloadLevel } = await import('../../src/systems/kit/levels/index.ts');
  files.set('assets/levels/map.json', Buffer.from(converted.json));
  for (const [name, bytes] of converted.images) files.set(`assets/levels/${name}`, bytes);
  const display = await VirtualDisplay.open({
    audio: { noAudio: true },
    scene: {
      preload() {
        preloadLevel(this, 'map');
      },
    },
  });
  const start = await measure('start', () => buildLevel(display.game.scene.scenes[0], 'map', 96));
  return { ...convert, ...start };
}

if (process.argv[1] === self) {
  console.log(JSON.stringify(await measureLevel(process.argv[2], process.argv[3])));
}
