// Checks dist/ against itch.io's rules and packs it into release/.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { writeWhole } from '../output.ts';
import { borrowedId } from './identity.ts';
import { CONFIG, EMBED_SETTINGS, packZip, RELEASE_ZIP } from './release.ts';
import { brokenLimits, brokenLinks } from './rules.ts';

const BUILD = 'dist';
const SYSTEM_CLUTTER = /(^|\/)(\.DS_Store|\._[^/]*|Thumbs\.db|desktop\.ini)$/;

function refuse(broken: string[]): void {
  if (broken.length === 0) return;
  console.error(
    ['No zip was written. This build would not work on itch.io:', ...broken].join('\n  '),
  );
  process.exit(1);
}

const sizes = new Map<string, number>();
for (const entry of readdirSync(BUILD, { recursive: true, encoding: 'utf8' })) {
  const path = entry.replaceAll(sep, '/');
  const stats = statSync(join(BUILD, entry));
  if (stats.isFile() && !SYSTEM_CLUTTER.test(path)) sizes.set(path, stats.size);
}
refuse(brokenLimits(sizes));
refuse(borrowedId(CONFIG, [...sizes.keys()]));

const files = new Map([...sizes.keys()].map((path) => [path, readFileSync(join(BUILD, path))]));
refuse(brokenLinks(files));

const zip = packZip(files);
try {
  writeWhole(RELEASE_ZIP, zip);
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}

console.log(`
${RELEASE_ZIP}: ${Math.ceil(zip.length / 1024)} KB, ${files.size} files

${EMBED_SETTINGS}`);
