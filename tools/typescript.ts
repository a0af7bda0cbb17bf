import { createRequire } from 'node:module';

/** An import would first search all of its 9 MB for exports. */
export const ts: typeof import('typescript') = createRequire(import.meta.url)('typescript');
