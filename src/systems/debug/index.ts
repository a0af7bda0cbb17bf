// For the dev server alone. BootScene imports this in a way that leaves it out of a release.
import type Phaser from 'phaser';
import { levelNames } from '../assets';
import { swapSavedAssets } from '../assets/swap';
import { currentRun } from '../replay';
import { addPanel } from './panel';
import { goTo, resumeAcrossReloads } from './resume';

/** Returns whether it has started a scene: the run from before a reload, ?level= or ?scene=. */
export function startDevTools(boot: Phaser.Scene): boolean {
  const { game } = boot;
  addPanel(game);
  swapSavedAssets(game, () => {
    const run = currentRun(game)?.replay.recording();
    if (run) void goTo(game, run, run.ticks);
  });
  if (resumeAcrossReloads(game)) return true;

  const query = new URLSearchParams(location.search);
  const level = query.get('level')?.normalize();
  const key = query.get('scene') ?? (level && 'Game');
  if (!key) return false;
  if (level) expectOneOf(levelNames, level, 'level');
  expectOneOf(Object.keys(boot.scene.manager.keys), key, 'scene');
  if (key === boot.scene.key) return false;
  boot.scene.start(key, { level });
  return true;
}

function expectOneOf(names: readonly string[], name: string, what: string): void {
  if (!names.includes(name)) {
    throw new Error(`There is no ${what} "${name}". There are: ${names.join(', ')}.`);
  }
}
