// What a game's BootScene is made of.
import Phaser from 'phaser';
import type { Known } from '../../engine/loop';
import { gameOptions } from '../../services/settings';
import { save } from '../../services/storage';
import { look, theme, touchCode, useLayout } from '../../services/ui';
import { allTranslations, useLanguage } from '../../services/words';
import { startDevTools } from '../debug';

/**
 * Shows a bar that fills as files load, in place of index.html's #loading. Call it in Boot's
 * `preload`.
 */
export function addLoadingBar(scene: Phaser.Scene): void {
  document.querySelector('#loading')?.remove();
  useLayout(scene);
  look.adopt(scene.add.rectangle(0, 0, 600, 16, theme.color.line));
  const bar = scene.add.rectangle(-300, 0, 600, 16, theme.color.accent).setOrigin(0, 0.5);
  look.adopt(bar);
  scene.load.on(Phaser.Loader.Events.PROGRESS, (share: number) => bar.setScale(share, 1));
}

/**
 * Waits for the theme's font and any touch controls, and then starts the scene `next`. Call it last in Boot's `create`. On
 * the dev server, `?level=` and `?scene=` overrule it.
 */
export async function leaveBoot<Key extends string>(
  boot: Phaser.Scene,
  next: Known<Key>,
): Promise<void> {
  useLanguage(boot.game, save.data.language);
  // A browser fetches only the alphabets that it is shown.
  const letters = `Aa${gameOptions.TITLE}${allTranslations(boot.game)}`;
  const font = document.fonts.load(`${theme.fontStyle} 1em ${theme.font}`, letters).catch(() => {
    throw new Error(`The font ${theme.font} is missing or will not decode.`);
  });
  const touchControls =
    boot.game.device.input.touch &&
    touchCode.fetch().catch(() => {
      throw new Error('The script of the touch controls could not be downloaded.');
    });
  await Promise.all([font, touchControls]);
  boot.scene.launch(gameOptions.roles.overlay);
  // Only the dev server has `hot`, so none of its tools are in a release.
  if (!(import.meta.hot && startDevTools(boot))) boot.scene.start(next);
}
