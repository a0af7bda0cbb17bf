import path from 'node:path';
import type { Values } from '../../src/systems/kit/levels/index.ts';
import type { Files, Place } from './files.ts';
import { isFields, type Property } from './map.ts';

/** Deeper than anyone nests classes; it stops a class that contains itself. */
const MAX_NESTING = 8;

export const rgb = (color: string): number => parseInt(color.slice(-6), 16);

/** Tiled writes a colour as #AARRGGBB, and leaves out an AA of ff. */
export const opacityOf = (color = ''): number =>
  parseInt(color.replace('#', '').slice(0, -6) || 'ff', 16) / 255;

/** Turns custom properties into plain values. */
export class Properties {
  /** The objects that a reference may point to. */
  readonly objectIds = new Set<number>();

  /** Without `followPaths`, a file's path stays as it was saved, wherever that was. */
  constructor(
    private readonly files: Files,
    private readonly classes = new Map<string, Property[]>(),
    private readonly followPaths = true,
  ) {}

  /** Later properties overrule earlier ones, and all overrule the class's defaults. */
  merged(className: string, properties: Property[]): Property[] {
    const all = [...(this.classes.get(className) ?? []), ...properties];
    return [...new Map(all.map((it) => [it.name, this.fromMap(it)])).values()];
  }

  values(place: Place, className = '', properties: Property[], nesting = 0): Values {
    const merged = this.merged(nesting < MAX_NESTING ? className : '', properties);
    const entries = merged
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .map((property) => {
        this.checkType(place, className, property);
        return [property.name, this.value(place, property, nesting)];
      });
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }

  private checkType(place: Place, className: string, property: Property): void {
    const declared = this.classes.get(className)?.find(({ name }) => name === property.name);
    if (!declared || kindOf(declared) === kindOf(property)) return;
    this.files.warn(
      place,
      `property "${property.name}" is the ${kindOf(property)} ${JSON.stringify(property.value).slice(0, 40)}, but class "${className}" declares it as ${declared.type}`,
      'Remove it in Tiled, and set the one that the class gives',
    );
  }

  /** A template, tileset or project gives a path from its own folder, and the game one from the map's. */
  private fromMap(property: Property): Property {
    const { type, value, folder } = property;
    const isRelative = typeof value === 'string' && /^(?![a-z]+:|\/)./i.test(value);
    if (type !== 'file' || !folder || !isRelative || !this.followPaths) return property;
    const map = path.dirname(this.files.map);
    const relative = path.relative(map, path.resolve(map, folder, value));
    return { name: property.name, type, value: relative.replaceAll(path.sep, '/') || '.' };
  }

  private value(place: Place, property: Property, nesting: number): unknown {
    const { name, type, propertytype = '', value, folder } = property;
    switch (type) {
      case 'color':
        return value ? rgb(String(value)) : undefined;
      case 'object':
        if (this.objectIds.has(value as number)) return { $object: value };
        if (value) {
          this.files.warn(
            place,
            `property "${name}" points to object ${value}, which is gone`,
            'Pick another object in Tiled',
          );
        }
        return undefined;
      case 'list':
        return (value as Property[]).map((item) =>
          this.value(place, this.fromMap({ ...item, name, folder }), nesting),
        );
      case 'class': {
        const declared = this.classes.get(propertytype);
        const members = Object.entries(isFields(value) ? value : {}).map(([name, value]) => ({
          type: 'string',
          ...declared?.find((member) => member.name === name),
          name,
          value,
        }));
        const own = (property.members ?? members).map((member) => ({ ...member, folder }));
        return this.values(place, propertytype, own, nesting + 1);
      }
      default:
        return value;
    }
  }
}

/** What the game receives. An int does for a float, and a string for a file. */
const kindOf = ({ type, value }: Property): string =>
  ['color', 'object', 'class', 'list'].includes(type) ? type : typeof value;

/** Notes which folder the paths in these properties start from, if they were saved outside the map. */
export function savedIn(files: Files, file: string, properties: Property[] = []): void {
  const folder = path.relative(path.dirname(files.map), path.dirname(file));
  for (const property of properties) {
    if (folder && ['file', 'class', 'list'].includes(property.type)) property.folder = folder;
  }
}

/** Old maps have only text for a value. */
export const isTicked = (value: unknown): boolean => /^(true|1)$/i.test(String(value));

/** `collides` is the name that Phaser's tutorials use. */
export function solidity(values: Values): boolean | undefined {
  const named = (name: string): unknown =>
    Object.entries(values).find(([key]) => key.toLowerCase() === name)?.[1];
  const value = named('solid') ?? named('collides');
  return value === undefined ? undefined : isTicked(value);
}
