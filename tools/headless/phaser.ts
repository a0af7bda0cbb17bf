// Stands in for 'phaser' in `npm run replay`. Node loads the bundle far faster than Vite would.
import { createRequire } from 'node:module';

export default createRequire(import.meta.url)('phaser/dist/phaser.js');
