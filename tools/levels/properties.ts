import path from 'node:path';
import type { Values } from '../../src/systems/levels/plan.ts';
import { readDocument } from './document.ts';
import type { Files, Place } from './files.ts';
import { isFields, projectSchema, type Property } from './map.ts';

/** Deeper than anyone nests classes; it stops a class that contains itself. */
const MAX_NESTING = 8;

export const rgb = (color: string): number => parseInt(color.slice(-6), 16);

/** Turns Tiled's custom properties into plain values. */
export class Properties {
  /** The objects that a reference may point to. */
  readonly objectIds = new Set<number>();
  private readonly classes = new Map<string, Property[]>();
  private readonly files: Files;

  /** A map leaves out what its classes give by default, so read the nearest Tiled project. */
  constructor(files: Files, assetsDir: string) {
    this.files = files;
    const folders = ['levels', '.', '..', '../..'].map((step) => path.resolve(assetsDir, step));
    const [project] = [path.dirname(files.map), ...folders].flatMap((folder) =>
      files
        .list(folder)
        .filter((name) => /^[^.].*\.tiled-project$/.test(name))
        .map((name) => path.join(folder, name)),
    );
    if (!project) return;
    for (const { name, members } of readDocument(files, project, 'project', projectSchema)
      .propertyTypes) {
      this.classes.set(name, members);
    }
  }

  /** Later properties overrule earlier ones, and all overrule the class's defaults. */
  values(place: Place, className = '', properties: Property[], nesting = 0): Values {
    const defaults = (nesting < MAX_NESTING && this.classes.get(className)) || [];
    const byName = new Map([...defaults, ...properties].map((it) => [it.name, it]));
    const entries = [...byName.keys()]
      .sort()
      .map((name) => [name, this.value(place, byName.get(name)!, nesting)]);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }

  private value(place: Place, property: Property, nesting: number): unknown {
    const { name, type, propertytype = '', value } = property;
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
        return (value as Property[]).map((item) => this.value(place, { ...item, name }, nesting));
      case 'class': {
        const declared = this.classes.get(propertytype);
        const members = Object.entries(isFields(value) ? value : {}).map(([name, value]) => ({
          type: 'string',
          ...declared?.find((member) => member.name === name),
          name,
          value,
        }));
        return this.values(place, propertytype, property.members ?? members, nesting + 1);
      }
      default:
        return value;
    }
  }
}

/** `collides` is the name that Phaser's tutorials use. Old maps have only text for a value. */
export function solidity(values: Values): boolean | undefined {
  const named = (name: string): unknown =>
    Object.entries(values).find(([key]) => key.toLowerCase() === name)?.[1];
  const value = named('solid') ?? named('collides');
  return value === undefined ? undefined : /^(true|1)$/i.test(String(value));
}
