import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { unescape } from 'node:querystring';
import { lookup } from 'mrmime';
import { EMBED, type Files } from './release.ts';

export { readZip, RELEASE_ZIP } from './release.ts';

export interface Host {
  /** The page that holds this game in its iframe. */
  pageUrl(name: string): string;
  /** The path of every request that got 403. */
  refused: string[];
  close(): Promise<void>;
}

export interface HostOptions {
  width?: number;
  height?: number;
  /** Any free port by default. */
  port?: number;
  onRefuse?: (path: string) => void;
}

/**
 * Serves games as itch.io does: each in an iframe on a page that scrolls, all from sub-folders of
 * one other origin. To a browser, 127.0.0.1 (the pages) and localhost (the games) are two sites.
 */
export async function hostGames(
  games: Record<string, Files>,
  { width = EMBED.width, height = EMBED.height, port = 0, onRefuse }: HostOptions = {},
): Promise<Host> {
  const server = createServer().listen(port, '127.0.0.1');
  await once(server, 'listening');
  const address = server.address() as AddressInfo;
  const pageHost = `127.0.0.1:${address.port}`;
  const gameHost = `localhost:${address.port}`;

  const served = new Map<string, { type?: string; body: string | Uint8Array }>();
  for (const [name, files] of Object.entries(games)) {
    const frameUrl = `http://${gameHost}/html/${encodeURIComponent(name)}/index.html`;
    served.set(`${pageHost}/${name}`, {
      type: 'text/html',
      body: page(frameUrl, width, height),
    });
    for (const [path, body] of files) {
      served.set(`${gameHost}/html/${name}/${path}`, { type: lookup(path), body });
    }
  }

  const refused: string[] = [];
  server.on('request', (request, response) => {
    const path = unescape(request.url!.split('?')[0]);
    const file = served.get(request.headers.host + path);
    if (!file) {
      refused.push(path);
      onRefuse?.(path);
    }
    const type = file?.type ?? 'application/octet-stream';
    response.writeHead(file ? 200 : 403, {
      'Content-Type': type.replace(/^text\/(html|plain)$/, '$&; charset=utf-8'),
      'Cache-Control': 'no-store',
    });
    response.end(file?.body);
  });

  return {
    pageUrl: (name) => `http://${pageHost}/${encodeURIComponent(name)}`,
    refused,
    async close(): Promise<void> {
      server.close();
      server.closeAllConnections();
      await once(server, 'close');
    },
  };
}

function page(frameUrl: string, width: number, height: number): string {
  return `<!doctype html>
<title>Preview</title>
<link rel="icon" href="data:,">
<body style="margin: 0; min-height: 300vh; background: #eee; font: 16px sans-serif; text-align: center">
<p>This page stands in for itch.io. Keys pressed in the game should not scroll it.</p>
<iframe src="${frameUrl}" width="${width}" height="${height}" style="border: 0" scrolling="no"
  allow="autoplay; fullscreen; gamepad"></iframe>`;
}
