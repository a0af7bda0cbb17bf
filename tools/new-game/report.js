import { existsSync } from 'node:fs';
import { join } from 'node:path';

/**
 * What an upgrade does, in words. Call it before the upgrade is written.
 * @type {(folder: string, upgrade: import('./upgrade.js').Upgrade, dryRun?: boolean) => string}
 */
export function describeUpgrade(folder, { from, to, changes, entries, edits }, dryRun) {
  if (changes.size === 0) return `This game has Tickstart ${to} already. Nothing was changed.`;

  const files = [...changes].map(([path, content]) => {
    if (content === undefined) return `removed  ${path}`;
    return `${existsSync(join(folder, path)) ? 'updated' : 'added  '}  ${path}`;
  });
  const next = [
    'npm install',
    'npm test',
    'npm run check',
    'Read docs/upgrading.md, which lists what an older game can turn on.',
  ];
  if ([...changes.keys()].some((path) => path.endsWith('.yours'))) {
    next.push('Carry over what you still want from each .yours file, and delete it.');
  }
  /** @type {(heading: string, lines: string[]) => string[]} */
  const section = (heading, lines) => (lines.length > 0 ? [[heading, ...lines].join('\n  ')] : []);
  return [
    ...section('Files:', files.sort()),
    ...section('package.json:', entries),
    ...section("Your own work on Tickstart's side:", edits),
    ...(dryRun
      ? [`That would take Tickstart ${from} to ${to}. This was a dry run: nothing was changed.`]
      : section(`Tickstart ${from} is now ${to}. Next:`, next)),
  ].join('\n\n');
}
