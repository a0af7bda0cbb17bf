// The release build in a browser, with page/index.ts beside it.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { build, type Rolldown } from 'vite';
import type { Replay } from '../../src/systems/engine/replay/index.ts';
import type { Size } from '../assets/images.ts';
import { ours } from '../project.ts';
import type { Crew } from './page/index.ts';

// Only a secure page may encode video. No server listens there: each request is answered here.
const HOME = 'http://localhost/';
const FULL_WINDOW =
  '#stage { position: fixed; inset: 0; width: auto; height: auto; max-width: none }';

/** One playing of the replay, from its start. */
export interface Take {
  page: Page;
  hasWebGL: boolean;
  call<Name extends keyof Crew>(
    name: Name,
    ...args: Parameters<Crew[Name]>
  ): Promise<Awaited<ReturnType<Crew[Name]>>>;
}

export type Studio = <Made>(
  size: Size,
  hud: boolean,
  shoot: (take: Take) => Promise<Made>,
) => Promise<Made>;

export interface Built {
  outDir: string;
  /** page/index.ts, as one script. */
  crew: string;
}

export async function buildGame(outDir: string): Promise<Built> {
  process.env.NODE_ENV = 'production'; // reading src/config.ts has left it at 'development'
  await build({ logLevel: 'error', build: { outDir } });
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      minify: false,
      lib: { entry: ours('tools/film/page/index.ts'), formats: ['iife'], name: 'film' },
    },
  })) as Rolldown.RolldownOutput[];
  return { outDir, crew: output[0].code };
}

/** Each take has a new page, so it starts with no saves. */
export function openStudio(browser: Browser, { outDir, crew }: Built, replay: Replay): Studio {
  return async (viewport, hud, shoot) => {
    const page = await browser.newPage({ viewport });
    const crashed = new Promise<never>((_, fail) => page.on('pageerror', fail));
    const call: Take['call'] = (name, ...args) =>
      page.evaluate(([name, args]) => Reflect.get(window, 'crew')[name](...args), [
        name,
        args as unknown[],
      ] as const);
    const play = async (): ReturnType<typeof shoot> => {
      await page.route(`${HOME}**`, (route) => {
        const { pathname } = new URL(route.request().url());
        const path = join(outDir, decodeURIComponent(pathname));
        return route.fulfill(existsSync(path) ? { path } : { status: 404 });
      });
      await page.addInitScript(crew);
      await page.goto(`${HOME}index.html`, { timeout: 0 });
      await page.addStyleTag({ content: FULL_WINDOW });
      return shoot({ page, call, hasWebGL: await call('start', JSON.stringify(replay), hud) });
    };
    try {
      return await Promise.race([play(), crashed]);
    } catch (error) {
      // The rest is Playwright's own words, and a stack in minified code.
      throw new Error(
        (error as Error).message.split('\n')[0].replace(/^page\.\w+: (Error: )?/, ''),
        { cause: error },
      );
    } finally {
      await page.close();
    }
  };
}
