import { basename, join, relative, resolve, sep } from 'node:path';
import { lookup } from 'mrmime';
import type { Connect, ViteDevServer } from 'vite';
import { plainText } from '../terminal.ts';
import { Catalog } from './catalog.ts';
import { urlOf, type FileCache } from './files.ts';
import { MANIFEST, manifestOf, writeKeys } from './keys.ts';
import { SFXR, soundAddress } from './sfxr.ts';

/** The watcher drops a change that comes within 50 ms of the last, so look after that. */
const SETTLE_MS = 60;

const LATER_MS = 1000;

/** Serves what the build would ship, and updates the page when a file that it fetched changes. */
export class LiveAssets {
  manifest = '';
  private readonly fetched = new Map<string, Uint8Array | undefined>();
  private readonly watched = new Set<string>();
  private readonly warned = new Set<string>();
  /** Pages that run src/systems/app/debug/swap.ts. */
  private readonly swappers = new WeakSet<object>();
  private readonly root: string;
  private catalog!: Catalog;
  private shownFault?: string;
  /** The .sfxr file that was saved last, until a page is ready to play it. */
  private unheard?: string;
  private work: Promise<void> = Promise.resolve();
  private outdated = false;
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly server: ViteDevServer,
    private readonly cache: FileCache,
  ) {
    this.root = resolve(server.config.root);
  }

  async start(): Promise<void> {
    const { server, root } = this;
    this.catalog = await Catalog.scan(root, this.cache);
    this.updateKeys();
    if (!server.httpServer) return; // tests and scripts need only the keys

    server.middlewares.use(this.serve);
    server.ws.on('connection', () => this.showFault());
    server.ws.on('assets:can-swap', (_data, page) => {
      this.swappers.add(page);
      this.playUnheard();
    });
    server.ws.on('assets:reload', () => this.reload());
    server.ws.on('assets:warn', (warning) => this.warn(plainText(warning)));
    server.watcher.on('all', (event, file) => {
      if (file.startsWith(join(root, 'public') + sep) || this.watched.has(file)) {
        if (SFXR.test(file) && event !== 'unlink' && server.ws.clients.size > 0)
          this.unheard = file;
        this.outdated = true;
        this.refreshIn(SETTLE_MS);
      }
    });
    server.httpServer.once('listening', () => this.refreshIn(0));
  }

  private readonly serve: Connect.NextHandleFunction = async (request, response, next) => {
    const base = this.server.config.base;
    const path = request.url!.split('?')[0];
    if (!path.startsWith(`${base}assets/`)) return next();
    try {
      const address = decodeURIComponent(path.slice(base.length));
      const catalog = this.catalog;
      await catalog.convert(catalog.levels.filter((level) => level.address === address));
      if (!catalog.files.has(address)) await this.work;

      const bytes = this.catalog.files.get(address) ?? catalog.files.get(address);
      this.fetched.set(address, bytes);
      this.watchSources();
      if (catalog !== this.catalog) this.refreshIn(SETTLE_MS); // these bytes may be old already
      response.writeHead(bytes ? 200 : 404, {
        'Content-Type': lookup(address) ?? 'application/octet-stream',
        'Cache-Control': 'no-store',
      });
      response.end(bytes);
    } catch (error) {
      next(error);
    }
  };

  private refreshIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      if (!this.server.httpServer?.listening) return;
      this.work = this.work.then(() => this.refresh()).catch((error) => this.report(`${error}`));
    }, ms).unref();
  }

  private async refresh(): Promise<void> {
    this.outdated = false;
    const catalog = await Catalog.scan(this.root, this.cache);
    // The page waits only for the levels that it shows, however many share a changed tileset.
    await catalog.convert(catalog.levels.filter(({ address }) => this.fetched.has(address)));
    if (this.shownFault) await this.checkLevels(catalog);
    if (this.outdated) return;

    this.catalog = catalog;
    const newKeys = this.updateKeys();

    const changed = this.changedForPage();
    if (!catalog.fault && (this.shownFault || newKeys || changed.length > 0)) {
      const canSwap = [...this.server.ws.clients].every((page) => this.swappers.has(page));
      if (canSwap && !newKeys && !this.shownFault) this.swap(changed);
      else this.reload();
      this.shownFault = undefined;
      return this.refreshIn(LATER_MS); // the other levels can wait until the page is back
    }

    this.playUnheard();
    await this.checkLevels(catalog);
    for (const warning of catalog.warnings) this.warn(warning);
    if (catalog.fault && !this.outdated) this.report(catalog.fault);
  }

  /** Returns whether they have changed. */
  private updateKeys(): boolean {
    const before = this.manifest;
    writeKeys(this.root, this.catalog);
    this.manifest = manifestOf(this.catalog);
    if (this.manifest === before) return false;
    const { moduleGraph } = this.server.environments.client;
    const module = moduleGraph.getModuleById(MANIFEST);
    if (module) moduleGraph.invalidateModule(module);
    return true;
  }

  private async checkLevels(catalog: Catalog): Promise<void> {
    for (const level of catalog.levels) {
      if (catalog.fault || this.outdated) break;
      await catalog.convert([level]);
      await new Promise(setImmediate); // lets the server answer in between
    }
    this.watchSources();
  }

  private changedForPage(): string[] {
    return [...this.fetched.keys()].filter((address) => {
      const [old, now] = [this.fetched.get(address), this.catalog.files.get(address)];
      return old !== now && (!old || !now || Buffer.compare(old, now) !== 0);
    });
  }

  private swap(addresses: string[]): void {
    for (const address of addresses) this.fetched.set(address, this.catalog.files.get(address));
    this.server.ws.send('assets:changed', addresses);
  }

  private playUnheard(): void {
    const file = this.unheard;
    const isPageReady = [...this.server.ws.clients].some((page) => this.swappers.has(page));
    if (!file || !isPageReady || this.outdated || this.catalog.fault) return;
    this.unheard = undefined;
    const path = relative(join(this.root, 'public'), file).replaceAll(sep, '/');
    const address = soundAddress(path.normalize());
    if (this.catalog.files.has(address))
      this.server.ws.send('assets:play', { name: basename(file), url: urlOf(address) });
  }

  private reload(): void {
    this.fetched.clear();
    this.server.ws.send({ type: 'full-reload' });
  }

  /** A tileset can lie anywhere, even outside the project. */
  private watchSources(): void {
    for (const file of this.cache.sources) {
      if (this.watched.has(file)) continue;
      this.watched.add(file);
      if (!file.startsWith(this.root + sep)) this.server.watcher.add(file);
    }
  }

  private warn(warning: string): void {
    if (!this.warned.has(warning)) this.server.config.logger.warn(warning);
    this.warned.add(warning);
  }

  private report(fault: string): void {
    this.refreshIn(LATER_MS); // the cure may be a file that nothing watches yet
    if (fault === this.shownFault) return;
    this.shownFault = fault;
    this.server.config.logger.error(fault);
    this.showFault();
  }

  private showFault(): void {
    if (!this.shownFault) return;
    this.server.ws.send({ type: 'error', err: { message: this.shownFault, stack: '' } });
  }
}
