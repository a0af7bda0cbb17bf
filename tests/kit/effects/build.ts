import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { phaser } from '../../../tools/vite/phaser.ts';
import { copyProject } from '../../browser/project.ts';

/** Builds gallery.ts with the Phaser that is installed under this name. */
export async function buildGallery(name) {
  const project = copyProject();
  copyFileSync('tests/kit/effects/gallery.ts', join(project.root, 'src/main.ts'));
  const { output } = await build({
    root: project.root,
    logLevel: 'silent',
    plugins: [phaser({ matter: false, phaser: name })],
    build: { write: false, minify: false },
  });
  await project.remove();
  return new Map(output.map((file) => [file.fileName, Buffer.from(file.code ?? file.source)]));
}
