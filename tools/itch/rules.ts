import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { linksIn } from './links.ts';
import type { Files } from './release.ts';

// From itch.io/docs/creators/html5.
const MB = 1024 * 1024;
const MAX_FILES = 1000;
const MAX_PATH_BYTES = 240;
const MAX_FILE_MB = 200;
const MAX_TOTAL_MB = 500;
const SKIPPED_NAMES = /\.\.|__MACOSX\/|\.git\//;

/** One line for each upload rule that files of these names and sizes break. */
export function brokenLimits(sizes: Map<string, number>): string[] {
  const broken: string[] = [];
  if (!sizes.has('index.html')) broken.push('index.html: missing; itch.io needs it at the root');

  let total = 0;
  for (const [path, size] of sizes) {
    total += size;
    const skipped = SKIPPED_NAMES.exec(path);
    if (skipped) broken.push(`${path}: itch.io drops any file with "${skipped[0]}" in its path`);
    if (Buffer.byteLength(path) > MAX_PATH_BYTES) {
      broken.push(`${path}: itch.io allows ${MAX_PATH_BYTES} bytes in a path`);
    }
    if (size > MAX_FILE_MB * MB) broken.push(`${path}: itch.io allows ${MAX_FILE_MB} MB a file`);
  }

  if (sizes.size > MAX_FILES) {
    const folder = heaviest([...sizes.keys()].map((path) => [posix.dirname(path), 1]));
    broken.push(`${sizes.size} files, most in ${folder}/: itch.io allows ${MAX_FILES}`);
  }
  if (total > MAX_TOTAL_MB * MB) {
    const found = `${Math.ceil(total / MB)} MB, led by ${heaviest([...sizes])}`;
    broken.push(`${found}: itch.io allows ${MAX_TOTAL_MB} MB unpacked`);
  }
  return broken;
}

function heaviest(weights: [string, number][]): string {
  const sums = new Map<string, number>();
  for (const [name, weight] of weights) sums.set(name, (sums.get(name) ?? 0) + weight);
  return [...sums].sort((a, b) => b[1] - a[1])[0][0];
}

const LOADABLE =
  /\/\/.*\/.*\.(png|jpe?g|webp|gif|svg|mp3|ogg|wav|m4a|mp4|webm|json|xml|fnt|m?js|css|woff2?|ttf|otf|wasm)([?#]|$)/i;
const INSECURE = /^http:\/\/(?!localhost\b|127\.0\.0\.1\b)/i;
const ELSEWHERE = /^([a-z][a-z\d+.-]*:|\/\/|[#?]|$)/i;

/** One line for each link that may work on your machine but that itch.io answers with 403. */
export function brokenLinks(files: Files): string[] {
  const byLowerCase = new Map([...files.keys()].map((path) => [path.toLowerCase(), path]));
  const broken = new Set<string>();

  for (const [path, bytes] of files) {
    for (const { url: link, use } of linksIn(path, bytes)) {
      const fault = `${path}: "${link}"`;
      const isLoaded = use === 'string' ? LOADABLE.test(link) : use === 'load';
      if (isLoaded && INSECURE.test(link)) {
        broken.add(`${fault} is not https, so browsers block it on itch.io`);
      }
      if (ELSEWHERE.test(link)) continue;
      // A script's paths start from the page, not from the script.
      const folder = /\.m?js$/.test(path) || link.startsWith('/') ? '.' : posix.dirname(path);
      const target = posix.join(folder, unescape(link.replace(/[?#].*/, '')));
      const meant = files.has(target) ? target : byLowerCase.get(target.toLowerCase());
      if (use === 'string' && !meant) continue;

      if (link.startsWith('/')) {
        broken.add(`${fault} is an absolute path; itch.io serves a game from a sub-folder`);
      } else if (!meant) {
        broken.add(`${fault} is not a file in the build; itch.io serves nothing else`);
      } else if (meant !== target) {
        broken.add(`${fault} should be "${meant}"; names on itch.io are case-sensitive`);
      }
    }
  }
  return [...broken];
}
