import { gameConfig } from '../../src/game';
import { collectAssets } from '../assets/index.ts';
import { VirtualDisplay } from './display.ts';
import { files } from './files.ts';

/** `display` is there once `bootGame` has resolved. */
export const boot: { started?: Promise<VirtualDisplay>; display?: VirtualDisplay } = {};

/** The real game with its real assets, booted once and shared. */
export function bootGame(): Promise<VirtualDisplay> {
  boot.started ??= collectAssets(process.cwd()).then(async (assets) => {
    for (const [address, bytes] of assets) files.set(address, bytes);
    const display = (boot.display = await VirtualDisplay.open(gameConfig));
    await display.settle();
    return display;
  });
  return boot.started;
}
