import { join } from 'node:path';
import type { CompiledStory } from '../../src/systems/kit/dialogue/index.ts';
import type { PackAnimation, PackFile, Rename } from '../../src/systems/services/assets/index.ts';
import { ASEPRITE, isExported } from './aseprite-export.ts';
import { FileCache, listFiles } from './files.ts';
import { AssetFinder, type Kind } from './finder.ts';
import type { Size } from './images.ts';
import { isLevelSource, Levels, type Level } from './levels.ts';
import { listAnimations, listPack } from './manifest.ts';
import { readAsIs, readAsset, type Content } from './read.ts';
import { answeredIn, readNames } from './released.ts';
import { soundAddress } from './sfxr.ts';
import { addStories } from './stories.ts';
import { checkStoryLinks } from './story-links.ts';
import { cureFor } from './unused.ts';

/** Files are read side by side, but a system lets only so many be open. */
const AT_ONCE = 32;

/** What is in public/: the files to ship, their keys, and how Boot loads them. */
export class Catalog {
  /** By address, such as 'assets/images/gem.svg'. A level is here once it has been converted. */
  readonly files = new Map<string, Uint8Array>();
  readonly sizes = new Map<string, Size>();
  readonly keys: { kind: Kind; key: string }[] = [];
  pack: PackFile[] = [];
  animations: PackAnimation[] = [];
  levels: Level[] = [];
  /** What has become of the names that earlier releases had. */
  renames: Rename[] = [];
  readonly stories: CompiledStory[] = [];
  /** What the stories can show. */
  readonly storyTexts: string[] = [];
  readonly warnings = new Set<string>();
  /** The first thing wrong. The rest is still catalogued, so that the dev server carries on. */
  fault?: string;
  private readonly levelFiles: Levels;
  private readonly warned = new Map<string, string[]>();

  private constructor(
    private readonly folder: string,
    private readonly cache: FileCache,
  ) {
    this.levelFiles = new Levels(folder, cache, this.warnings);
  }

  static async scan(root: string, cache = new FileCache()): Promise<Catalog> {
    const catalog = new Catalog(join(root, 'public'), cache);
    try {
      catalog.renames = answeredIn(readNames(root));
    } catch (error) {
      catalog.fault = (error as Error).message;
    }
    await catalog.sortOut(await catalog.read());
    return catalog;
  }

  async convert(levels = this.levels): Promise<void> {
    for (const level of levels) {
      if (this.files.has(level.address)) continue;
      try {
        const converted = await this.levelFiles.convert(level);
        checkStoryLinks(level, converted.get(level.address)!, this);
        for (const [address, bytes] of converted) this.files.set(address, bytes);
      } catch (error) {
        this.fault ??= (error as Error).message;
      }
    }
  }

  /** `message` is the rest of a sentence that starts with the file's name. */
  blame(address: string, message: string): void {
    this.fault ??= `public/${address} ${message}`;
  }

  warn(address: string, message: string): void {
    this.warned.set(message, [...(this.warned.get(message) ?? []), address]);
  }

  private async read(): Promise<Map<string, Content>> {
    const reads = new Map<string, Promise<Content | Error>>();
    const paths = listFiles(this.folder);
    for (const path of paths) {
      const file = join(this.folder, path);
      const address = path.normalize(); // macOS may store é as e and an accent
      if (this.levelFiles.take(address, file)) continue;
      if (ASEPRITE.test(path) && isExported(path, paths)) continue;
      if (ASEPRITE.test(path) && !address.startsWith('assets/')) {
        this.warn(address, 'does not ship. Move it to public/assets.');
        continue;
      }
      if (reads.has(address)) this.blame(address, 'is there twice, spelt two ways. Remove one.');
      const read = address.startsWith('assets/') ? readAsset : readAsIs;
      reads.set(
        address,
        this.cache.get(file, () => read(file)).catch((error: Error) => error),
      );
      if (reads.size % AT_ONCE === 0) await reads.get(address);
    }

    const contents = new Map<string, Content>();
    for (const [address, read] of reads) {
      const content = await read;
      // A pack may hold sources that its game never needs, so those do not stop the build.
      if (content instanceof Error)
        this[ASEPRITE.test(address) ? 'warn' : 'blame'](address, content.message);
      else if (content.frames) contents.set(`${address}.png`, content);
      else if (!isLevelSource(content.json)) contents.set(address, content);
    }
    return contents;
  }

  private async sortOut(contents: Map<string, Content>): Promise<void> {
    for (const [address, { bytes, size, sound }] of contents) {
      this.files.set(sound ? soundAddress(address) : address, bytes);
      if (size) this.sizes.set(address, size);
    }
    const finder = new AssetFinder(this);
    await finder.find(contents);
    this.pack = listPack(finder.assets, this);
    this.animations = listAnimations(finder.assets, this);
    await addStories(this);

    const levels = (this.levels = this.levelFiles.list((...what) => this.blame(...what)));
    for (const key of levels.flatMap(({ keys }) => keys)) this.keys.push({ kind: 'Level', key });

    for (const address of contents.keys()) {
      const cure = !finder.used.has(address) && cureFor(address);
      if (cure)
        this.warn(address, `has no key. ${cure} If you load it yourself, keep it in public/extra.`);
    }
    // A pack may have the same flaw in a hundred files.
    for (const [message, [first, ...others]] of this.warned) {
      const more =
        others.slice(0, 3).join(', ') + (others[3] ? ` and ${others.length - 3} more` : '');
      this.warnings.add(`public/${first} ${message}${more && ` The same goes for ${more}.`}`);
    }
  }
}
