import Phaser from 'phaser';
import { launcher } from '../../src/systems/app/game/index.ts';
import { levelHashes } from '../../src/systems/services/assets/index.ts';
import { collectAssets } from '../assets/index.ts';
import { hashLevels } from '../assets/levels.ts';
import { ENTRY } from '../project.ts';
import { VirtualDisplay } from './display.ts';
import { files } from './files.ts';
import { measureSounds, requireSounds } from './sound.ts';

export const boot: { started?: Promise<VirtualDisplay>; display?: VirtualDisplay } = {};

// Whichever renderer and sound the game asks for, Node has neither.
const headless = { type: Phaser.HEADLESS, audio: { noAudio: true } };
launcher.launch = (config) => {
  const { game } = (boot.display = new VirtualDisplay({ ...config, ...headless }));
  requireSounds(game);
  return game;
};
await import(/* @vite-ignore */ ENTRY);

/** The real game with its real assets, booted once and shared. */
export function bootGame(): Promise<VirtualDisplay> {
  const root = process.env.TICKSTART_ROOT ?? process.cwd();
  boot.started ??= collectAssets(root).then(async (assets) => {
    if (!boot.display)
      throw new Error(`.${ENTRY} has not called createGame. Import 'tickstart/test' before it.`);
    for (const [address, bytes] of assets) files.set(address, bytes);
    for (const [name, hash] of hashLevels(assets)) levelHashes.set(name, hash);
    await measureSounds();
    await boot.display.start();
    await boot.display.settle();
    return boot.display;
  });
  return boot.started;
}
