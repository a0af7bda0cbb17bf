import { posix } from 'node:path';
import { remove, text } from './files.js';

/** @type {(files: import('./files.js').Files) => void} */
export function trimDocs(files) {
  remove(files, /^docs\/(performance\.md$|(?!.*\.md$))/);
  for (const path of files.keys()) {
    if (!path.startsWith('docs/')) continue;
    const page = text(files, path).replace(
      /\[([^\]]*)\]\(([^):#]+)(#[^)]*)?\)/g,
      (link, words, to) => (files.has(posix.join('docs', to)) ? link : words),
    );
    files.set(path, page);
  }
}
