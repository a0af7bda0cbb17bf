// npm run templates [-- NAME…]
// A template is whole only over the demo, so each is laid out in release/ and compiled there.
import { execSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { commandWords } from '../command.js';
import { ROOT } from './files.js';
import { gameFiles, templateNames } from './game.js';
import { pack } from './pack.js';
import { writeAll } from './write.js';

const wanted = commandWords();
const packed = pack();

for (const template of wanted.length > 0 ? wanted : templateNames()) {
  const files = gameFiles({ folder: template, template, packed });
  const folder = join(ROOT, 'release/templates', template);
  rmSync(folder, { recursive: true, force: true });
  writeAll(folder, files);
  console.log(`templates/${template}, as a game in ${folder}`);
  execSync('npm run --silent types', { cwd: folder, stdio: 'inherit' });
}
