// Says where in the game's own code a crash was.
import { SourceMap, type SourceMapPayload } from 'node:module';
import { unescape } from 'node:querystring';
import * as v from 'valibot';
import type { Plugin, ViteDevServer, WebSocketClient } from 'vite';
import { plainText } from './terminal.ts';
import { otherDevice } from './vite/network.ts';

const FRAME = /(?<!node_modules.*)\/(src\/[^:?\n]+)(?:\?[^:\n]*)?:(\d+):(\d+)/g;
/** For a fault with no call of the game's in it, as one inside Phaser may be. */
const SERVED_PLACE = /https?:\/\/[^/\s]+\/(\S+:\d+):\d+/;

interface Frame {
  file: string;
  line: number;
  column: number;
}

/** The innermost call on the game's side of src/. */
function gameFrame(stack = ''): Frame | undefined {
  const frame = [...stack.matchAll(FRAME)].find(([, file]) => !file.startsWith('src/systems/'));
  return frame && { file: frame[1], line: Number(frame[2]), column: Number(frame[3]) };
}

/** The file and the line of an error in Node, whose stack is in the source's own lines. */
export function placeOfCrash(error: unknown): string | undefined {
  const frame = error instanceof Error ? gameFrame(error.stack) : undefined;
  return frame && `${frame.file}:${frame.line}`;
}

/** The message of an error in Node, with its place. */
export function describeCrash(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const place = placeOfCrash(error);
  return place ? `${error.message} (at ${place})` : error.message;
}

/** What tools/vite/sendFaults.ts sends. With --host, any device could send anything instead. */
const FAULT = v.object({
  kind: v.picklist(['Exception', 'Unhandled rejection']),
  message: v.string(),
  stack: v.string(),
});

/** The innermost calls come first, and a longer text would take the patterns too long to search. */
const MAX_STACK_LENGTH = 10_000;

/** A browser's stack is in the lines that Vite served. This gives the source's. */
async function sourcePlace(server: ViteDevServer, frame?: Frame): Promise<string | undefined> {
  if (!frame) return undefined;
  const { moduleGraph } = server.environments.client;
  const file = unescape(frame.file); // a browser writes a space in a name as %20
  const module = await moduleGraph.getModuleByUrl(`/${file}`).catch(() => undefined);
  const map = module?.transformResult?.map;
  if (!map) return undefined;
  const origin = new SourceMap(map as SourceMapPayload).findOrigin(frame.line, frame.column);
  return 'lineNumber' in origin ? `${file}:${origin.lineNumber}` : undefined;
}

/** Prints a page's exceptions in the terminal, and tells the page where in the source one was. */
export function faultPlaces(): Plugin {
  return {
    name: 'fault-places',
    apply: 'serve',
    // Vite would print each a second time, control characters and all.
    config: (own) => ({ server: { forwardConsole: own.server?.forwardConsole ?? false } }),

    // A script of its own runs even when the game's cannot be loaded.
    transformIndexHtml: {
      order: 'pre',
      handler: () => [
        {
          tag: 'script',
          attrs: { type: 'module' },
          children: "import 'tickstart:vite/sendFaults.ts';",
        },
      ],
    },

    configureServer(server) {
      server.ws.on('fault:locate', async (stack: unknown, page: WebSocketClient) => {
        if (typeof stack !== 'string') return;
        const place = await sourcePlace(server, gameFrame(stack.slice(0, MAX_STACK_LENGTH)));
        if (place) page.send('fault:place', `at ${place}`);
      });

      server.ws.on('fault:print', async (fault: unknown, page: WebSocketClient) => {
        if (!v.is(FAULT, fault)) return;
        const device = otherDevice(page);
        const stack = fault.stack.slice(0, MAX_STACK_LENGTH);
        const place =
          (await sourcePlace(server, gameFrame(stack))) ?? SERVED_PLACE.exec(stack)?.[1];
        const where = device ? `on ${device}` : 'in the browser';
        const lines = [`${fault.kind} ${where}: ${plainText(fault.message)}`];
        if (place) lines.push(`  at ${plainText(place)}`);
        server.config.logger.error(lines.join('\n'));
      });
    },
  };
}
