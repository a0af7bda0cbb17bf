import Phaser from 'phaser';
import { launcher } from '../../src/systems/app/game/index.ts';
import { levelHashes, levelShapes } from '../../src/systems/services/assets/index.ts';
import { unusedTuning } from '../../src/systems/services/tuning/index.ts';
import { ENTRY } from '../project.ts';
import { VirtualDisplay } from './display.ts';
import { files } from './files.ts';
import { fetchAssets, importEntry } from './fromVite.ts';
import { lengths, requireSounds } from './sound.ts';

export const boot: { started?: Promise<VirtualDisplay>; display?: VirtualDisplay } = {};

// Whichever renderer and sound the game asks for, Node has neither.
const headless = { type: Phaser.HEADLESS, audio: { noAudio: true } };
launcher.launch = (config) => {
  const { game } = (boot.display = new VirtualDisplay({ ...config, ...headless }));
  requireSounds(game);
  return game;
};
await importEntry();
for (const reason of unusedTuning().values()) console.warn(reason);

/**
 * Boots the real game with its real assets, and returns the display that runs it. Later calls
 * return the same one.
 */
export function bootGame(): Promise<VirtualDisplay> {
  boot.started ??= fetchAssets().then(async (assets) => {
    if (!boot.display)
      throw new Error(`.${ENTRY} has not called createGame. Import 'tickstart/test' before it.`);
    for (const [address, bytes] of assets.files) files.set(address, bytes);
    for (const [name, hash] of assets.levels.hashes) levelHashes.set(name, hash);
    for (const [name, shape] of assets.levels.shapes) levelShapes.set(name, shape);
    for (const [address, seconds] of assets.seconds) lengths.set(files.get(address)!, seconds);
    await boot.display.start();
    await boot.display.settle();
    return boot.display;
  });
  return boot.started;
}
