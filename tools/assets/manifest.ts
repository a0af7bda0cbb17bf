import type { PackAnimation, PackFile } from '../../src/systems/services/assets/index.ts';
import type { Catalog } from './catalog.ts';
import type { Asset } from './finder.ts';
import { urlOf } from './files.ts';
import { findSequences } from './frames.ts';
import { clash, giveKeys, groupBy, pathKey } from './names.ts';

const PHASERS_OWN_KEY = /^(__(DEFAULT|MISSING|WHITE|NORMAL|proto__)|hasOwnProperty)$/;
/** Loose frames say nothing of their speed. */
const FRAME_RATE = 10;

/** A portrait is named after its speaker, and must not take that name from their .aseprite file. */
const goesLast = ({ yields, stem }: Asset): boolean =>
  yields || pathKey(stem).startsWith('portraits/');

/** Gives every asset its keys, and returns Boot's list of files. */
export function listPack(assets: Asset[], catalog: Catalog): PackFile[] {
  // Phaser has one cache for music and effects.
  const spaces = groupBy(assets, ({ kind }) => (kind === 'Music' ? 'Effect' : kind));
  for (const rivals of spaces.values()) {
    const [first, last] = [rivals.filter((it) => !goesLast(it)), rivals.filter(goesLast)];
    giveKeys(first);
    giveKeys(last);
    const taken = new Set(first.flatMap(({ keys }) => keys));
    for (const asset of last) asset.keys = asset.keys.filter((key) => !taken.has(key));

    for (const asset of rivals) {
      const { address, keys, kind } = asset;
      if (keys.length === 0 && asset.yields) catalog.warn(address, clash(asset, rivals));
      else if (keys.length === 0) catalog.blame(address, clash(asset, rivals));
      else if (PHASERS_OWN_KEY.test(keys[0])) {
        catalog.blame(address, 'has a name that Phaser uses. Rename it.');
      }
      catalog.keys.push(...keys.map((key) => ({ kind, key })));
    }
  }

  const pack = assets.filter(({ keys }) => keys[0]).map(({ keys, load }) => ({ keys, ...load }));
  // A font finds its image by address, a key that no call of the owner's will take over.
  for (const image of new Set(pack.flatMap(({ image }) => image ?? []))) {
    const file = pack.find(({ url }) => url === urlOf(image));
    if (file) file.keys = [...file.keys, image];
    else pack.push({ type: 'image', keys: [image], url: urlOf(image) });
  }
  return pack;
}

/** The animations of Aseprite's tags and of numbered images. Call it after `listPack`. */
export function listAnimations(assets: Asset[], catalog: Catalog): PackAnimation[] {
  const animations = new Map<string, PackAnimation>();
  for (const { address, keys, clips = [] } of assets) {
    for (const clip of clips) {
      for (const key of keys.map((key) => `${key}/${clip.tag}`)) {
        if (animations.has(key)) {
          catalog.blame(address, `has two tags that make the animation "${key}". Rename one.`);
        }
        animations.set(key, { key, defaultTextureKey: keys[0], ...clip });
      }
    }
  }

  const images = assets.filter(({ load }) => ['image', 'svg'].includes(load.type));
  for (const sequence of findSequences(images)) {
    const frames = sequence.frames.map((key) => ({ key }));
    const free = sequence.keys.filter((key) => !animations.has(key));
    if (free.length === 0)
      catalog.warn(sequence.address, 'starts an animation whose key is taken. Rename its frames.');
    for (const key of free) animations.set(key, { key, frames, frameRate: FRAME_RATE, repeat: -1 });
  }
  for (const key of animations.keys()) catalog.keys.push({ kind: 'Animation', key });
  return [...animations.values()];
}
