// Every change that Tickstart makes to Phaser's classes or the page's globals is in this folder.
// Each does nothing until a system has set its hook. tests/engine/patches/patches.test.ts lists them all.
import Phaser from 'phaser';
import { installPortableMath } from '../math';
import { patchClocks } from './clocks';
import { patchListeners, patchLoader, patchMatter, patchTeleports, patchText } from './phaser';
import { hooks, wrap } from './hooks';
import { patchPromises } from './promises';
import { patchRandom } from './random';
import { patchStorage } from './storage';
import { expectTested } from './tested';

let installed = false;

/** `createGame` and every FixedStepScene call this. Only the first call does anything. */
export function installPatches(): void {
  if (installed) return;
  expectTested(Phaser.VERSION);
  installed = true;
  installPortableMath();
  patchRandom();
  patchClocks();
  patchPromises();
  patchStorage();
  patchListeners();
  patchTeleports();
  patchLoader();
  patchText();
  patchMatter();
  patchFullscreen();
}

/** Phaser drops the promise, so a refusal would be taken for the game's own exception. */
function patchFullscreen(): void {
  if (!('requestFullscreen' in Element.prototype)) return; // as on an iPhone
  wrap(Element.prototype, 'requestFullscreen', (_element, request) => {
    const asked = request() as Promise<void>;
    if (hooks.fullscreenRefused) asked.catch(hooks.fullscreenRefused);
    return asked;
  });
}
