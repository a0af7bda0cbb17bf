// For the dev server alone. BootScene imports this in a way that leaves it out of a release.
import type Phaser from 'phaser';
import { swapSavedAssets } from './swap';
import { handed } from '../handover';
import { currentRun, expectScene, pluginsOf } from '../scenes';
import { addPanel } from './panel';
import { goTo, resumeAcrossReloads } from './resume';

/** Returns whether it has started a scene: the run from before a reload, ?level= or ?scene=. */
export function startDevTools(boot: Phaser.Scene): boolean {
  const { game } = boot;
  addPanel(game);
  swapSavedAssets(game, () => {
    const scene = currentRun(game);
    const run = scene && pluginsOf(scene).replay.recording();
    if (run) void goTo(game, run, run.ticks);
  });
  if (resumeAcrossReloads(game)) return true;

  const query = new URLSearchParams(location.search);
  const level = query.get('level')?.normalize();
  const key = query.get('scene') ?? (level && handed.scenes.play);
  if (!key) return false;
  expectScene(game, key);
  if (key === boot.scene.key) return false;
  boot.scene.start(key, { [handed.levelField]: level });
  return true;
}
