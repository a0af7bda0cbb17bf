import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

// The table of fences names files that a page makes up, but always after a language.
const page = readFileSync('docs/contributing.md', 'utf8');

test("each path that the contributors' page names is there", () => {
  const paths = page.match(/(?<=`|^)(src|tools|tests|templates|docs|\.ci)\/[\w/.-]*/gm);
  expect(paths).toContain('src/systems/engine/loop/RunDriver.ts');
  expect(paths.filter((path) => !existsSync(path))).toEqual([]);
});

test('each script that it names is there', () => {
  const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
  const named = page.match(/(?<=npm run )[\w:]+/g);
  expect(named).toContain('layers');
  expect(named.filter((name) => !(name in scripts))).toEqual([]);
});
