import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createServer } from 'vite';

/** A scratch copy of this project, or of an earlier release, to edit as an owner would. */
export function copyProject(from = '.') {
  const root = mkdtempSync(join(tmpdir(), 'project-'));
  for (const name of [
    'src',
    'public',
    'tools',
    'index.html',
    'package.json',
    'tsconfig.json',
    'vite.config.ts',
  ]) {
    cpSync(join(from, name), join(root, name), { recursive: true });
  }
  symlinkSync(resolve(from, 'node_modules'), join(root, 'node_modules'), 'junction');
  let server;
  return {
    root,
    edit(path, from, to) {
      const before = readFileSync(join(root, path), 'utf8');
      if (before.replace(from, to) === before) throw new Error(`No ${from} in ${path}`);
      writeFileSync(join(root, path), before.replace(from, to));
    },
    async serve(more = {}, customLogger = undefined) {
      const options = { port: 0, host: '127.0.0.1', fs: { strict: false }, ...more };
      server = await createServer({
        root,
        cacheDir: join(root, '.vite'),
        logLevel: 'silent',
        customLogger,
        server: options,
      });
      const { local, network } = (await server.listen()).resolvedUrls;
      return local[0] ?? network[0];
    },
    async remove() {
      await server?.close();
      rmSync(root, { recursive: true });
    },
  };
}
