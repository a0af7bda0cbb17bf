// Checks that the stories which a level names are there.
import { posix } from 'node:path';
import type { Plan } from '../../src/systems/kit/levels/index.ts';
import { Files } from '../levels/files.ts';
import type { Catalog } from './catalog.ts';
import type { Level } from './levels.ts';

const MOST_SUGGESTIONS = 12;

/**
 * Throws for a property named `story` that leads nowhere. A property of another name may mean
 * something else, so one that only looks like a story's key gets a warning.
 */
export function checkStoryLinks(level: Level, json: Uint8Array, catalog: Catalog): void {
  const storyKeys = catalog.keys.filter(({ kind }) => kind === 'Story').map(({ key }) => key);
  if (storyKeys.length === 0) return;
  const { plan }: { plan: Plan } = JSON.parse(new TextDecoder().decode(json));
  const files = new Files(plan.editor, level.file);
  if (level.identifier) files.level.part = `level "${level.identifier}"`;
  const owners = plan.objects.map(({ id, name, properties }) => ({
    part: `object ${id}${name && ` "${name}"`}`,
    properties,
  }));

  for (const { part, properties } of [{ part: '', properties: plan.properties }, ...owners]) {
    for (const [name, value] of textsIn(properties)) {
      if (storyKeys.includes(value)) continue;
      const story = posix.dirname(value);
      const near = storyKeys.filter((key) => value.includes('/') && posix.dirname(key) === story);
      const isProse = near.length === 0 && /\S\s+\S/.test(value);
      const cause = `its "${name}" is "${value}", and there is no such story, knot or stitch`;
      const others = (near.length > 0 ? near : storyKeys).slice(0, MOST_SUGGESTIONS);
      const cure = `Set it to one of: ${others.join(', ')}`;
      if (name.toLowerCase() === 'story' && !isProse) files.fail(files.at(part), cause, cure);
      if (near.length > 0 && !catalog.keys.some(({ key }) => key === value)) {
        files.warn(files.at(part), cause, cure);
      }
    }
  }
  for (const warning of files.warnings) catalog.warnings.add(warning);
}

/** Each text that is not empty, at any depth, with the name of the property that holds it. */
function textsIn(value: unknown, name = ''): [name: string, text: string][] {
  if (typeof value === 'string') return value ? [[name, value]] : [];
  if (Array.isArray(value)) return value.flatMap((item) => textsIn(item, name));
  return Object.entries(Object(value)).flatMap(([inner, item]) => textsIn(item, inner));
}
