// The dev server's half of src/systems/app/debug/tuning/Tuner.ts.
import * as v from 'valibot';
import type { ViteDevServer, WebSocketClient } from 'vite';
import type { TuningFile } from '../../src/systems/services/tuning/index.ts';
import { plainText } from '../terminal.ts';
import { otherDevice } from '../vite/network.ts';
import { finite, numberName, readTuning, tuningPath, writeTuning } from './file.ts';

/** The watcher drops a change that comes within 50 ms of the last, so look after that. */
const SETTLE_MS = 60;

const DECLARED = v.object({ name: numberName, inCode: finite, min: finite, max: finite });
/** A value of null takes the entry out of the file. */
const CHANGE = v.object({ name: numberName, value: v.nullable(finite) });

type Declared = v.InferOutput<typeof DECLARED>;

/** Writes what a page has tuned to tuning.json, and tells the pages when that file changes. */
export class LiveTuning {
  private readonly declared = new WeakMap<WebSocketClient, Map<string, Declared>>();
  /** The file as the pages have it. It is undefined while the file cannot be read. */
  private known?: string;
  private timer?: NodeJS.Timeout;

  /** `moduleId` is the module that brings the file to a page as it loads. */
  constructor(
    private readonly server: ViteDevServer,
    private readonly moduleId: string,
  ) {}

  start(): void {
    const { ws, watcher, config } = this.server;
    try {
      this.known = JSON.stringify(readTuning(config.root));
    } catch {
      // Loading the module reports it.
    }
    ws.on('tuning:declare', (number: unknown, page) => {
      if (!v.is(DECLARED, number)) return;
      if (!this.declared.has(page)) this.declared.set(page, new Map());
      this.declared.get(page)!.set(number.name, number);
    });
    ws.on('tuning:keep', (change: unknown, page) => {
      try {
        this.keep(change, page);
      } catch (error) {
        const message = `The change was not kept. ${(error as Error).message}`;
        config.logger.error(plainText(message));
        page.send('tuning:refused', message);
      }
    });
    watcher.on('all', (_event, file) => {
      if (file !== tuningPath(config.root)) return;
      this.forgetModule();
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.refresh(), SETTLE_MS).unref();
    });
  }

  private keep(change: unknown, page: WebSocketClient): void {
    if (otherDevice(page))
      throw new Error('Only the computer that runs the server may save tuning.');
    if (!v.is(CHANGE, change)) throw new Error('It is not a name with a finite number.');
    const { name, value } = change;
    const { root } = this.server.config;
    const tuning = readTuning(root); // afresh, so that an edit by hand is never written over
    const isKnown = JSON.stringify(tuning) === this.known;
    if (value === null) {
      if (!tuning[name]) return;
      delete tuning[name];
    } else {
      const number = this.declared.get(page)?.get(name);
      if (!number) throw new Error(`The game has not declared ${name}.`);
      const { inCode, min, max } = number;
      if (value < min || value > max) throw new Error(`${name} must be from ${min} to ${max}.`);
      tuning[name] = { value, inCode };
    }
    writeTuning(root, tuning);
    this.forgetModule();
    // The page that sent it may have moved the slider on since, so it is not told of its own change.
    this.announce(readTuning(root), isKnown ? page : undefined);
  }

  private refresh(): void {
    const { ws, config } = this.server;
    this.forgetModule();
    try {
      const tuning = readTuning(config.root);
      if (JSON.stringify(tuning) !== this.known) this.announce(tuning);
    } catch (error) {
      const { message } = error as Error;
      this.known = undefined;
      config.logger.error(message);
      ws.send({ type: 'error', err: { message, stack: '' } });
    }
  }

  private announce(tuning: TuningFile, except?: WebSocketClient): void {
    const { ws } = this.server;
    // After a fault, a page shows Vite's overlay, or has not started at all.
    if (this.known === undefined) ws.send({ type: 'full-reload' });
    else for (const page of ws.clients) if (page !== except) page.send('tuning:changed', tuning);
    this.known = JSON.stringify(tuning);
  }

  private forgetModule(): void {
    for (const { moduleGraph } of Object.values(this.server.environments)) {
      const module = moduleGraph.getModuleById(this.moduleId);
      if (module) moduleGraph.invalidateModule(module);
    }
  }
}
