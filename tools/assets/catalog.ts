import { join, posix } from 'node:path';
import { isAtlas, readAtlas, type Animation } from './atlas.ts';
import { FileCache, listFiles, urlOf } from './files.ts';
import type { Size } from './images.ts';
import { isLevelSource, Levels, type Level } from './levels.ts';
import { FONT, readAsIs, readAsset, SOUND, SOUND_FORMATS, type Content } from './read.ts';

export type Kind = 'Image' | 'Animation' | 'Music' | 'Effect' | 'Font' | 'Data';

/** An entry of a Phaser file pack. */
interface PackFile {
  type: string;
  key: string;
  url: string | string[];
  frameConfig?: { frameWidth: number; frameHeight: number };
}

const SHEET = /^(.+)\.(\d+)[x×](\d+)$/i;
const PHASERS_OWN_KEY = /^(__(DEFAULT|MISSING|WHITE|NORMAL|proto__)|hasOwnProperty)$/;

/** What is in public/: the files to ship, their keys, and how Boot loads them. */
export class Catalog {
  /** By address, such as 'assets/images/gem.svg'. A level is here once it has been converted. */
  readonly files = new Map<string, Uint8Array>();
  readonly keys: { kind: Kind; key: string }[] = [];
  readonly pack: PackFile[] = [];
  readonly animations: Animation[] = [];
  levels: Level[] = [];
  readonly warnings = new Set<string>();
  /** The first thing wrong. The rest is still catalogued, so that the dev server carries on. */
  fault?: string;
  private readonly owners = new Map<string, string>();
  private readonly levelFiles: Levels;

  private constructor(
    private readonly folder: string,
    private readonly cache: FileCache,
  ) {
    this.levelFiles = new Levels(folder, cache, this.warnings);
  }

  static async scan(root: string, cache = new FileCache()): Promise<Catalog> {
    const catalog = new Catalog(join(root, 'public'), cache);
    catalog.sortOut(await catalog.read());
    catalog.levels = catalog.levelFiles.list((address, fault) =>
      catalog.blame(address, new Error(fault)),
    ).levels;
    return catalog;
  }

  async convert(levels = this.levels): Promise<void> {
    for (const level of levels) {
      if (this.files.has(level.address)) continue;
      try {
        for (const [address, bytes] of await this.levelFiles.convert(level))
          this.files.set(address, bytes);
      } catch (error) {
        this.fault ??= (error as Error).message;
      }
    }
  }

  private async read(): Promise<Map<string, Content>> {
    const contents = new Map<string, Content>();
    for (const path of listFiles(this.folder)) {
      const file = join(this.folder, path);
      const address = path.normalize(); // macOS may store é as e and an accent
      try {
        if (!this.levelFiles.take(address, file)) {
          this.claim('address', address, path);
          const read = address.startsWith('assets/') ? readAsset : readAsIs;
          contents.set(address, await this.cache.get(file, () => read(file)));
        }
      } catch (error) {
        this.blame(address, error);
      }
    }
    return contents;
  }

  private sortOut(contents: Map<string, Content>): void {
    const sizes = new Map<string, Size>();
    for (const [address, { bytes, size, json }] of contents) {
      if (isLevelSource(json)) continue;
      this.files.set(address, bytes);
      if (size) sizes.set(address, size);
    }

    // JSON goes first, because an image that an atlas uses has no key of its own.
    const inAtlas = new Set<string>();
    const assets = [...contents]
      .filter(([address]) => address.startsWith('assets/') && this.files.has(address))
      .sort(([, a], [, b]) => Number('json' in b) - Number('json' in a));
    for (const [address, { size, json }] of assets) {
      try {
        if (isAtlas(json, address)) {
          const atlas = readAtlas(json, address, sizes);
          for (const image of atlas.images) inAtlas.add(image);
          this.addAtlas(address, atlas);
        } else if (size && !inAtlas.has(address)) this.addImage(address, size);
        else if (json !== undefined) this.add('Data', 'json', address);
        else if (FONT.test(address)) this.add('Font', 'font', address);
        else if (SOUND.test(address)) this.addSound(address);
      } catch (error) {
        this.blame(address, error);
      }
    }
  }

  private addAtlas(address: string, atlas: ReturnType<typeof readAtlas>): void {
    const { key } = this.add('Image', 'multiatlas', address);
    this.claim('Data', key, address); // Phaser fetches the atlas as JSON of that key
    this.files.set(address, Buffer.from(atlas.json));
    for (const animation of atlas.animations) {
      if (this.animations.some((other) => other.key === animation.key)) {
        throw new Error(`has two tags that make the animation "${animation.key}". Rename one.`);
      }
      this.keys.push({ kind: 'Animation', key: animation.key });
      this.animations.push(animation);
    }
  }

  private addImage(address: string, { width, height }: Size): void {
    const sheet = SHEET.exec(posix.parse(address).name);
    if (!sheet) return void this.add('Image', /\.svg$/i.test(address) ? 'svg' : 'image', address);

    const [frameWidth, frameHeight] = [Number(sheet[2]), Number(sheet[3])];
    const misfit = `is ${width}×${height}, which frames of ${frameWidth}×${frameHeight} do not fill. Put one frame's size in the name.`;
    if (!frameWidth || !frameHeight || frameWidth > width || frameHeight > height) {
      throw new Error(misfit);
    }
    if (width % frameWidth || height % frameHeight)
      this.warnings.add(`public/${address} ${misfit}`);
    this.add('Image', 'spritesheet', address, sheet[1]).frameConfig = { frameWidth, frameHeight };
  }

  private addSound(address: string): void {
    const folder = /^assets\/audio\/(music|sfx)\//i.exec(address)?.[1].toLowerCase();
    if (!folder) {
      throw new Error('could be music or an effect. Move it to assets/audio/music or audio/sfx.');
    }
    const { dir, name, ext } = posix.parse(address);
    this.claim(`Sound${ext.toLowerCase()}`, name, address);
    const sibling = posix.dirname(this.owners.get(`Sound ${name}`) ?? '') === dir;
    const sound = sibling
      ? this.pack.find(({ type, key }) => type === 'audio' && key === name)!
      : this.add(folder === 'music' ? 'Music' : 'Effect', 'audio', address);
    const rank = (url: string): number =>
      SOUND_FORMATS.indexOf(posix.extname(url).slice(1).toLowerCase());
    sound.url = [...new Set([sound.url, urlOf(address)].flat())].sort((a, b) => rank(a) - rank(b));
  }

  private add(
    kind: Kind,
    type: string,
    address: string,
    key = posix.parse(address).name,
  ): PackFile {
    if (PHASERS_OWN_KEY.test(key)) throw new Error('has a name that Phaser uses. Rename it.');
    this.claim(type === 'audio' ? 'Sound' : kind, key, address);
    const file = { type, key, url: urlOf(address) };
    this.keys.push({ kind, key });
    this.pack.push(file);
    return file;
  }

  private claim(space: string, key: string, address: string): void {
    const owner = this.owners.get(`${space} ${key}`);
    if (owner) throw new Error(`and public/${owner} both claim "${key}". Rename or remove one.`);
    this.owners.set(`${space} ${key}`, address);
  }

  private blame(address: string, error: unknown): void {
    this.fault ??= `public/${address} ${(error as Error).message}`;
  }
}
