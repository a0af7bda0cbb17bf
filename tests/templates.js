// npm run templates [-- NAME…]
// A template is whole only over the demo, so each is laid out in release/ and compiled there.
import { execSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../tools/new-game/files.js';
import { gameFiles, templateNames } from '../tools/new-game/game.js';
import { pack } from '../tools/new-game/pack.js';
import { writeAll } from '../tools/new-game/write.js';

const wanted = process.argv.slice(2);
const packed = pack();

for (const template of wanted.length > 0 ? wanted : templateNames()) {
  const files = gameFiles({ folder: template, template, packed });
  const folder = join(ROOT, 'release/templates', template);
  rmSync(folder, { recursive: true, force: true });
  writeAll(folder, files);
  console.log(`templates/${template}, as a game in ${folder}`);
  execSync('npm run --silent types', { cwd: folder, stdio: 'inherit' });
}
