// Which files are maps, and which of those are levels.
import path from 'node:path';
import { peek } from '../files.ts';

/** An automapping rule has layers such as input_Ground and output2_Ground. */
const hasRuleLayers = (text: string): boolean =>
  ['input(not)?', 'output'].every((kind) =>
    new RegExp(`(<layer [^>]*name=|"name"\\s*:\\s*)"${kind}\\d*_`, 'i').test(text),
  );

/** Whether parsed JSON is a Tiled map or an LDtk project. */
export function isEditorsMap(json: unknown): boolean {
  const { type, layers, tilesets, tilewidth, jsonVersion, defs } = Object(json);
  return type === 'map' || Boolean((layers && (tilesets || tilewidth)) || (jsonVersion && defs));
}

/** A .json that cannot be parsed counts as a map, so that converting it says what is wrong. */
export function isMapFile(file: string): boolean {
  if (!/\.(tm[xj]|json)$/i.test(file)) return false;
  const text = peek(file);
  if (hasRuleLayers(text)) return false;
  if (!/\.json$/i.test(file)) return true;
  try {
    return isEditorsMap(JSON.parse(text));
  } catch {
    return true;
  }
}

/** The maps that a rules.txt gives to automapping, itself or through the lists that it names. */
export function ruleMaps(list: string, seen = new Set<string>()): string[] {
  if (seen.has(list)) return [];
  seen.add(list);
  return peek(list)
    .split(/[\r\n]+/)
    .map((line) => line.replace(/^\s*(#|\/\/)/, '').trim()) // a rule that is switched off is still one
    .filter((line) => /\.(tm[xj]|json|txt)$/i.test(line))
    .map((line) => path.resolve(path.dirname(list), line.replaceAll('\\', '/')))
    .flatMap((file) => (/\.txt$/i.test(file) ? ruleMaps(file, seen) : file));
}
