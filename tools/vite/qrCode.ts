// vite-plugin-qrcode does this with the same library. But it needs Vite installed beside it, which would
// add 45 MB to making a game with npx.
import { renderUnicodeCompact } from 'uqr';
import type { Plugin } from 'vite';

/** With --host, prints each of the server's addresses on the network as a QR code too. */
export function qrCode(): Plugin {
  return {
    name: 'qr-code',
    configureServer(server) {
      const { printUrls } = server;
      server.printUrls = (): void => {
        printUrls.call(server);
        for (const url of server.resolvedUrls?.network ?? [])
          server.config.logger.info(
            `\n  Open ${url} on your phone:\n\n${renderUnicodeCompact(url)}`,
          );
      };
    },
  };
}
