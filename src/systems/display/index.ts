import Phaser from 'phaser';

/** One canvas size for every window and pixel ratio, so that play never depends on either. */
export function displayConfig(
  canvas: { width: number; height: number },
  pixelArt: boolean,
): Phaser.Types.Core.GameConfig {
  return {
    pixelArt,
    disableContextMenu: true,
    disablePreFX: true, // at 1920×1080 it takes 190 MB of video memory, used or not
    maxTextures: 1, // as Phaser does on phones; much faster without a graphics card
    scale: {
      ...canvas,
      parent: 'stage',
      mode: Phaser.Scale.FIT,
      autoCenter: Phaser.Scale.CENTER_BOTH,
      fullscreenTarget: document.documentElement,
    },
  };
}
