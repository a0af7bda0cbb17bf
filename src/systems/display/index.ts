import Phaser from 'phaser';

/** One canvas size for every window and pixel ratio, so that play never depends on either. */
export function displayConfig(
  canvas: { width: number; height: number },
  pixelArt: boolean,
): Phaser.Types.Core.GameConfig {
  return {
    pixelArt,
    disableContextMenu: true,
    scale: {
      ...canvas,
      parent: 'game',
      mode: Phaser.Scale.FIT,
      autoCenter: Phaser.Scale.CENTER_BOTH,
      fullscreenTarget: document.documentElement,
    },
  };
}
