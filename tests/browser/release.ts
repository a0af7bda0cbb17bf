import { build } from 'vite';
import { assets } from '../../tools/assets/index.ts';

/** The files of a release of what is in `root`, with Tickstart's assets and no more. */
export async function buildRelease(
  root,
  options = { base: './', configFile: false, plugins: [assets()] },
) {
  const { output } = await build({ ...options, root, logLevel: 'silent', build: { write: false } });
  return new Map(output.map((file) => [file.fileName, Buffer.from(file.code ?? file.source)]));
}
