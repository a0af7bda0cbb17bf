// What TypeDoc makes of a small module. CI checks the real reference with `npm run reference -- --check`.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { generate } from '../manual/reference/generate.ts';

const SOURCE = `
/**
 * A module.
 * @module small
 */

/** A key. */
export type Key = string;

/** Reached only through an option. */
interface Look {
  /** Its colour. */
  tint: number;
  bare: number;
}

/** The options. */
export interface Paint {
  /** How it looks. */
  look: Look;
}

/** Paints. See {@link Paint.look} and {@link none}. */
export function paint(key: Key, options?: Paint): void {}

/** A fault. */
export class Fault extends Error {
  /** @internal */
  inner = 1;
  private secret = 1;
  protected mend(): void {}
}

export const lone = 1;
`;

mkdirSync('release', { recursive: true });
const folder = mkdtempSync(resolve('release/reference-'));
afterAll(() => rmSync(folder, { recursive: true }));
writeFileSync(`${folder}/small.ts`, SOURCE);
writeFileSync(`${folder}/tsconfig.json`, '{ "compilerOptions": { "lib": ["ES5"] } }');
const { pages, faults } = await generate([`${folder}/small.ts`], `${folder}/tsconfig.json`);
const page = pages.get('small.md');

test('whatever has no comment is a fault, and so is a link to nothing', () => {
  expect(faults.map((fault) => fault.replace(/^.*small\.ts: /, '')).sort()).toEqual([
    'Fault.mend has no doc comment.',
    'Look.bare has no doc comment.',
    'lone has no doc comment.',
    '{@link none} leads nowhere.',
  ]);
});

test('the page has what an option leads to, and nothing private or inherited', () => {
  expect(page.match(/(?<=^### ).*/gm)).toEqual([
    'Fault',
    'Key',
    'lone',
    'paint',
    'Paint (type)',
    'Look',
  ]);
  expect(page.match(/(?<=<a id=")[^"]+/g)).toEqual([
    'fault-mend',
    'paint-look',
    'look-tint',
    'look-bare',
  ]);
});

test('types are shown as they are written, with links to them', () => {
  expect(page).toContain('`function paint(key: Key, options?: Paint): void`');
  expect(page).toContain('[Paint.look](#paint-look)');
  expect(page).toContain('See [Key](#key), [Paint](#paint-type).');
});
