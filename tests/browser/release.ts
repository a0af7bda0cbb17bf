import { build } from 'vite';
import { assets } from '../../tools/assets/index.ts';
import config from '../../vite.config.ts';

/** The files of a release of the game in `root`. */
export async function buildRelease(
  root,
  options = { ...config, configFile: false, plugins: [assets()] },
) {
  const { output } = await build({ ...options, root, logLevel: 'silent', build: { write: false } });
  return new Map(output.map((file) => [file.fileName, Buffer.from(file.code ?? file.source)]));
}
