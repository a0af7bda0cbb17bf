import { posix } from 'node:path';
import type { PackFile } from '../../src/systems/services/assets/index.ts';
import { isEditorsMap } from '../levels/index.ts';
import { findImage, isAtlas, readAtlas, twinOf, type Export, type ReadAtlas } from './atlas.ts';
import type { Catalog } from './catalog.ts';
import { urlOf } from './files.ts';
import { readGrid } from './grid.ts';
import { isListFor, KEEP_LIST } from './keep-lists.ts';
import { fieldsOf, readMarkup, toExport, toFontXml } from './markup.ts';
import { groupBy, stemOf, type Named } from './names.ts';
import { FONT, type Content } from './read.ts';
import { SFXR, soundAddress } from './sfxr.ts';
import { chooseFormats } from './sounds.ts';
import type { Clip } from './tags.ts';

export const KINDS = [
  'Image',
  'Animation',
  'Music',
  'Effect',
  'Font',
  'BitmapFont',
  'Data',
  'Level',
  'Story',
] as const;
export type Kind = (typeof KINDS)[number];

/** Something that Boot loads. */
export interface Asset extends Named {
  kind: Kind;
  load: Omit<PackFile, 'keys'>;
  clips?: Clip[];
  /** It takes only keys that nothing else wants. */
  yields?: boolean;
}

/** Setting frames upright is slow, so the dev server does it only when it has read new bytes. */
const atlases = new WeakMap<Uint8Array, { atlas: ReadAtlas; pages: [string, Uint8Array][] }>();

/** Works out what each file of public/assets is, and which files belong together. */
export class AssetFinder {
  readonly assets: Asset[] = [];
  /** Files that are accounted for. */
  readonly used = new Set<string>();

  constructor(private readonly catalog: Catalog) {}

  async find(contents: Map<string, Content>): Promise<void> {
    const { catalog, used } = this;
    const files = [...contents]
      .filter(([address]) => address.startsWith('assets/'))
      .map(([address, content]) => ({ address, ...content }));

    // Atlases go first, because their images are not loaded a second time.
    for (const { address, json } of files) {
      if (!isAtlas(json, address)) continue;
      await this.addAtlas(address, json).then(
        ({ images }) => images.forEach((image) => used.add(image)),
        (error) => catalog.blame(address, error.message),
      );
    }
    for (const { address, frames } of files) if (frames) await this.addAseprite(address, frames);
    for (const { address, bytes } of files) {
      if (!/\.(xml|fnt|txt)$/i.test(address)) continue;
      // A pack may hold files that its game never needs, so these do not stop the build.
      await this.addMarkup(address, bytes).catch((error) => {
        used.add(address);
        catalog.warn(address, error.message);
      });
    }
    for (const { address, size, json, ranges } of files.filter(
      ({ address }) => !used.has(address),
    )) {
      try {
        if (size) this.addImage(address);
        else if (json !== undefined) this.addData(address, json);
        else if (FONT.test(address)) this.add('Font', 'font', address).load.ranges = ranges;
        else if (KEEP_LIST.test(address)) this.checkKeepList(address);
      } catch (error) {
        catalog.blame(address, (error as Error).message);
      }
    }
    const sounds = files.flatMap(({ address, sound }) =>
      sound && /^assets\/audio\/(music|sfx)\//i.test(address) ? { address, sound } : [],
    );
    // A .sfxr file is no other format of a recording with its name, but a rival for its key.
    const bySound = groupBy(sounds, ({ address }) =>
      SFXR.test(address) ? address : stemOf(address),
    );
    for (const formats of bySound.values()) {
      const { addresses, seconds } = chooseFormats(formats, (...what) => catalog.warn(...what));
      const isMusic = /^assets\/audio\/music\//i.test(addresses[0]);
      const { load } = this.add(isMusic ? 'Music' : 'Effect', 'audio', addresses[0]);
      Object.assign(load, { url: addresses.map(soundAddress).map(urlOf) }, isMusic && { seconds });
      for (const address of addresses) used.add(address);
    }
  }

  private checkKeepList(list: string): void {
    const fonts = [...this.catalog.files.keys()].filter((address) => FONT.test(address));
    if (fonts.some((font) => isListFor(list, font))) return;
    this.catalog.warn(list, 'belongs to no font. Put it beside one, and give it that name.');
  }

  private addData(address: string, json: unknown): void {
    this.add('Data', 'json', address);
    if (/^assets\/languages\//i.test(address) && !/^assets\/languages\/.*\.json$/.test(address)) {
      this.catalog.warn(address, 'is no language. Spell "languages" and ".json" in small letters.');
    } else if (isEditorsMap(json) && !/^assets\/data\//i.test(address)) {
      this.catalog.warn(
        address,
        'is no level. Move it to public/assets/levels, or to public/assets/data if your code reads it.',
      );
    }
  }

  private addImage(address: string): void {
    const { catalog } = this;
    const sheet = readGrid(stemOf(address), catalog.sizes.get(address)!, (message) =>
      catalog.warn(address, message),
    );
    const type = /\.svg$/i.test(address) ? 'svg' : 'image';
    const asset = this.add('Image', sheet ? 'spritesheet' : type, address);
    if (!sheet) return;
    asset.stem = sheet.stem;
    asset.load.frameConfig = sheet.grid;
  }

  private async addAtlas(
    address: string,
    json: Export,
    madeFrom = address,
  ): Promise<{ asset: Asset; images: string[] }> {
    const { files, sizes } = this.catalog;
    this.used.add(address);
    const bytes = files.get(madeFrom)!;
    let known = atlases.get(bytes);
    if (!known?.pages.every(([image, old]) => files.get(image) === old)) {
      const atlas = await readAtlas(json, address, files, sizes);
      known = { atlas, pages: atlas.images.map((image) => [image, files.get(image)!]) };
      atlases.set(bytes, known);
    }
    const { atlas } = known;
    for (const warning of atlas.warnings) this.catalog.warn(address, warning);
    for (const [made, bytes] of atlas.files) files.set(made, bytes);
    const asset = this.add('Image', 'multiatlas', address, atlas.address);
    asset.clips = atlas.clips;
    return { asset, images: atlas.images };
  }

  private async addAseprite(sheet: string, frames: Export): Promise<void> {
    const source = stemOf(sheet);
    this.used.add(sheet);
    const meta = { ...frames.meta, image: posix.basename(sheet) };
    await this.addAtlas(source, { ...frames, meta }, sheet).then(
      ({ asset }) => (asset.yields = true), // to an export that lies elsewhere
      (error) => this.catalog.warn(source, error.message),
    );
  }

  private async addMarkup(address: string, bytes: Uint8Array): Promise<void> {
    const { files, sizes } = this.catalog;
    const entries = readMarkup(bytes);
    if (entries.length === 0) return;
    const twin = twinOf(address, sizes);
    const [atlas] = fieldsOf(entries, 'TextureAtlas');
    const written = atlas?.imagePath ?? fieldsOf(entries, 'page')[0]?.file;
    const image = twin ?? findImage(written ?? `${posix.parse(address).name}.png`, address, sizes);

    if (!atlas) {
      files.set(`${address}.font.xml`, Buffer.from(toFontXml(entries, sizes.get(image)!)));
      this.add('BitmapFont', 'xml', address, `${address}.font.xml`).load.image = image;
    } else if (twin && this.used.has(twin)) {
      this.used.add(address); // the same atlas came as JSON too
    } else {
      const path = posix.relative(posix.dirname(address), image);
      const { asset } = await this.addAtlas(address, toExport(entries, path));
      // An image keeps its key and its whole picture, whether or not XML describes it.
      if (twin) this.used.add(twin);
      asset.load.whole = true;
      asset.yields = !twin;
    }
  }

  private add(kind: Kind, type: string, address: string, shipped = address): Asset {
    const asset = {
      kind,
      address,
      stem: stemOf(address),
      keys: [],
      load: { type, url: urlOf(shipped) },
    };
    this.used.add(address);
    // Packs bring one font in several formats.
    const isTwin = (other: Asset): boolean => other.kind === kind && other.stem === asset.stem;
    if (!kind.endsWith('Font') || !this.assets.some(isTwin)) this.assets.push(asset);
    return asset;
  }
}
