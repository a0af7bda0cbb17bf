import './dom.ts';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { GAME_ID } from '../../src/config';
import { handed } from '../../src/systems/handover';
import { pluginsOf } from '../../src/systems/scenes';
import { decodeReplay, refuseOversized, type Replay } from '../../src/systems/replay';
import { playBack } from './playtest.ts';

export function readReplay(path: string): Replay {
  refuseOversized(path, statSync(path).size);
  return decodeReplay(path, new TextDecoder().decode(readFileSync(path)), GAME_ID);
}

/** The replays in a folder, or the file itself. */
export function replayFiles(path: string): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => name.endsWith('.json'));
  return names.map((name) => join(path, name));
}

/** Prints a line for each replay, and returns whether all held. `accept` rewrites those that did not. */
export async function checkFiles(paths: string[], accept: boolean): Promise<boolean> {
  // npm runs a script in the project's folder, wherever it was typed.
  const files = paths.flatMap((path) => replayFiles(resolve(process.env.INIT_CWD ?? '', path)));
  let held = 0;
  for (const file of files) {
    try {
      const { scene, divergence } = await playBack(readReplay(file));
      const summary = [`${scene.loop.tick} ticks`, handed.outcomeOf(scene)]
        .filter(Boolean)
        .join(', ');
      if (divergence && !accept) throw new Error(`${divergence} (${summary})`);
      if (divergence) writeFileSync(file, JSON.stringify(pluginsOf(scene).replay.recording()));
      console.log(`${divergence ? 'accepted' : 'ok'}  ${file}: ${summary}`);
      held++;
    } catch (error) {
      const { message } = error as Error;
      console.log(`FAILED  ${message.includes(file) ? message : `${file}: ${message}`}`);
    }
  }
  console.log(`${held} of ${files.length} replays end as recorded.`);
  return files.length > 0 && held === files.length;
}
