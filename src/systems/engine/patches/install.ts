import Phaser from 'phaser';
import { installPortableMath } from '../math';
import { patchClocks } from './clocks';
import { patchListeners } from './emitters';
import { patchFullscreen } from './fullscreen';
import { patchLoader } from './loader';
import { patchMatter } from './matter';
import { patchPromises } from './promises';
import { patchRandom } from './random';
import { patchStorage } from './storage';
import { patchTeleports } from './teleports';
import { expectTested } from './tested';
import { patchText } from './text';

let installed = false;

/**
 * Changes `Math`, the page's clocks and Phaser so that a run can be replayed. `createGame` and
 * every `FixedStepScene` do this for you. Call it yourself only in a project without
 * `tickstart/vite`, before any constant that uses a function such as `Math.sin`. A second call does
 * nothing.
 */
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
