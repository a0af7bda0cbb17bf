// `npm run replay`, with the angles scene added to the game.
import { importWithVite } from '../../tools/headless/vite.ts';

const { checkWithAngles } = await importWithVite('/tests/engine/replay/checkWithAngles.ts');
process.exit((await checkWithAngles(process.argv.slice(2))) ? 0 : 1);
