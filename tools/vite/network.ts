// With --host, every device on the network can reach the dev server. It may play the game, but it
// may not write a file or start a program here.
import type { IncomingMessage } from 'node:http';
import type { Plugin, WebSocketClient } from 'vite';
import { qrCode } from './qrCode.ts';

/** The request by which each page's socket was opened. */
const requests = new WeakMap<object, IncomingMessage>();

/** A machine that calls itself uses one address for both ends, whichever of its own that is. */
function otherMachine({ socket }: IncomingMessage): string | undefined {
  const { remoteAddress = 'an unknown address', localAddress } = socket;
  return remoteAddress === localAddress ? undefined : remoteAddress.replace(/^::ffff:/, '');
}

/** The address of the device that shows a page, unless that is this machine. */
export function otherDevice(page: WebSocketClient): string | undefined {
  const request = requests.get(page.socket);
  return request ? otherMachine(request) : 'an unknown address';
}

export function network(): Plugin[] {
  const guard: Plugin = {
    name: 'other-devices',
    configureServer({ ws, middlewares, config }) {
      ws.on('connection', (socket, request) => requests.set(socket, request));
      // Vite's own endpoint opens any file in the owner's editor, whoever asks.
      for (const folder of new Set(['/', config.base])) {
        middlewares.use(`${folder}__open-in-editor`, (request, response, next) => {
          if (!otherMachine(request)) return next();
          response.writeHead(403).end('Only the machine that runs the server may open a file.');
        });
      }
    },
  };
  return [guard, qrCode()];
}
