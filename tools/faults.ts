// Says where in the game's own code a crash was.
import { SourceMap, type SourceMapPayload } from 'node:module';
import type { Plugin } from 'vite';

const FRAME = /(?<!node_modules.*)\/(src\/[^:?\n]+)(?:\?[^:\n]*)?:(\d+):(\d+)/g;

/** The innermost call on the game's side of src/. */
function gameFrame(stack = ''): { file: string; line: number; column: number } | undefined {
  const frame = [...stack.matchAll(FRAME)].find(([, file]) => !file.startsWith('src/systems/'));
  return frame && { file: frame[1], line: Number(frame[2]), column: Number(frame[3]) };
}

/** For an error in Node, whose stack is in the source's own lines. */
export function describeCrash(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const frame = gameFrame(error.stack);
  return frame ? `${error.message} (at ${frame.file}:${frame.line})` : error.message;
}

/** A browser's stack is in the lines that Vite served. The page asks here for the source's. */
export function faultPlaces(): Plugin {
  return {
    name: 'fault-places',
    configureServer({ ws, environments }) {
      ws.on('fault:locate', async (stack?: string, page?) => {
        const frame = gameFrame(String(stack));
        const module =
          frame && (await environments.client.moduleGraph.getModuleByUrl(`/${frame.file}`));
        const map = module?.transformResult?.map;
        if (!frame || !map) return;
        const origin = new SourceMap(map as SourceMapPayload).findOrigin(frame.line, frame.column);
        if ('lineNumber' in origin)
          page?.send('fault:place', `at ${frame.file}:${origin.lineNumber}`);
      });
    },
  };
}
