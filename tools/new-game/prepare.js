// npm runs this before it packs, for `npm pack` and for a git source alike. See files.js.
import { cpSync } from 'node:fs';

cpSync('package-lock.json', 'release/package-lock.json');
