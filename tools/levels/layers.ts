import type { Look, PlannedTiles, Point } from '../../src/systems/kit/levels/index.ts';
import type { Files, Place } from './files.ts';
import type { Source } from './images.ts';
import { opacityOf, rgb, solidity, type Properties } from './properties.ts';
import type { Group, Layer } from './map.ts';

/** A layer, with what its groups add to it. */
export interface Placed<L = Exclude<Layer, Group>> {
  layer: L;
  place: Place;
  offset: Point;
  look: Look;
  solid?: boolean;
  /** From the outermost in. */
  groups: Group[];
  /** How many layers it lies above the one that things walk about in. */
  rank: number;
  /** What Tiled's format cannot say. */
  extras?: Pick<PlannedTiles, 'cell' | 'nudged' | 'stretch'> & { source?: Source };
}

const PLAIN: Pick<Placed, 'offset' | 'look' | 'solid' | 'groups'> = {
  groups: [],
  offset: { x: 0, y: 0 },
  look: { depth: 0, alpha: 1, tint: 0xffffff, visible: true, parallax: { x: 1, y: 1 } },
};

function multiplyColors(a: number, b: number): number {
  const channel = (shift: number): number =>
    Math.round((((a >> shift) & 255) * ((b >> shift) & 255)) / 255) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** Lists layers from the bottom up, without their groups. */
export function flatten(
  files: Files,
  properties: Properties,
  layers: Layer[],
  parent = PLAIN,
): Placed[] {
  return layers.flatMap((layer) => {
    const place = files.at(`layer "${layer.name}"`);
    if (layer.mode && layer.mode !== 'normal') {
      files.warn(place, `the blend mode "${layer.mode}" is not drawn`, 'Set it to Normal');
    }
    // Old maps place an image layer by x and y. Phaser would add them to any layer.
    if (layer.type === 'imagelayer') {
      layer.offsetx ||= layer.x;
      layer.offsety ||= layer.y;
    }
    layer.x = layer.y = 0;

    const { offset, look } = parent;
    const tint = layer.tintcolor ?? 'ffffff';
    const plain = layer.properties.filter(
      ({ type }) => !['object', 'class', 'list'].includes(type),
    );
    const own = {
      offset: { x: offset.x + layer.offsetx, y: offset.y + layer.offsety },
      look: {
        depth: 0,
        alpha: look.alpha * layer.opacity * opacityOf(tint),
        tint: multiplyColors(look.tint, rgb(tint)),
        visible: look.visible && layer.visible,
        parallax: { x: look.parallax.x * layer.parallaxx, y: look.parallax.y * layer.parallaxy },
      },
      solid: solidity(properties.values(place, layer.class, plain)) ?? parent.solid,
    };
    return layer.type === 'group'
      ? flatten(files, properties, layer.layers, { ...own, groups: [...parent.groups, layer] })
      : { layer, place, ...own, groups: parent.groups, rank: 0 };
  });
}

export function ofType<T extends Placed['layer']['type']>(
  layers: Placed[],
  type: T,
): Placed<Extract<Layer, { type: T }>>[] {
  return layers.filter(({ layer }) => layer.type === type) as Placed<Extract<Layer, { type: T }>>[];
}

/**
 * Depth 0, where Phaser puts whatever the game adds, goes to the top layer that has objects with a
 * class. If there is none above the floor, it goes to the top layer. The layers over it all lie
 * between 9 and 10, so that 1 to 9 are the game's and no whole number ties with one.
 */
export function assignDepths(layers: Placed[]): void {
  const floor = layers.findIndex(({ layer }) => layer.type === 'tilelayer');
  const actors = layers.findLastIndex(
    ({ layer }) => layer.type === 'objectgroup' && layer.objects.some((object) => object.type),
  );
  const zero = actors > floor ? actors : layers.length - 1;
  layers.forEach((placed, index) => {
    const rank = (placed.rank = index - zero);
    placed.look.depth = rank > 0 ? 10 - 1 / (rank + 1) : rank;
  });
}
