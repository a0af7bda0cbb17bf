import { restoreNativeMath } from './systems/math/portable'; // first: it replaces Math.sin and its kin
import './systems/faults/matterOff';
import type Phaser from 'phaser';
import { ACTIONS, CANVAS, GAME_ID, MATTER, METER, PIXEL_ART, PORTABLE_MATH } from './config';
import { connectSaves } from './save';
import { scenes } from './scenes';
import type { GameScene } from './scenes/GameScene';
import { Mixer } from './systems/audio';
import { displayConfig } from './systems/display';
import { drawAtDisplayPixels } from './systems/display/pixels';
import { handOver } from './systems/handover';
import { Actions, Controls, type MenuAction } from './systems/input';
import { Replayer } from './systems/replay';
import { addBackdrop, theme } from './theme';

if (!PORTABLE_MATH) restoreNativeMath();

// All that src/systems and tools know about this game.
handOver({
  scenes: { play: 'Game', menu: 'Menu', pause: 'Pause', overlay: 'Overlay' },
  levelField: 'level',
  outcomeOf: (scene) => scene.outcome,
  stores: { main: 'save', spare: ['ghost:'] },
  hasProgressRows: true,
  stick: { Left: 'left', Right: 'right', Up: 'up', Down: 'down' },
  language: 'en',
  theme,
  addBackdrop,
  tileShapes: true,
});

/** The browser and the playtests both make the game from this. */
export const gameConfig: Phaser.Types.Core.GameConfig = {
  ...displayConfig(CANVAS, PIXEL_ART),
  disablePreFX: true, // false gives `sprite.preFX`, for 190 MB of video memory at 1920×1080
  maxTextures: 1, // much faster without a graphics card; -1 suits thousands of different images
  backgroundColor: theme.color.background,
  banner: false,
  input: { activePointers: 2 }, // a thumb still on the stick must not block a tap on a menu
  // Arcade lets a body through a tile that it has entered more deeply than tileBias.
  physics: { default: 'arcade', arcade: { tileBias: METER } },
  plugins: {
    defaultMerge: MATTER ? ['MatterPhysics'] : [],
    scene: [
      { key: 'Actions', plugin: Actions, mapping: 'actions' },
      { key: 'Replayer', plugin: Replayer, mapping: 'replay' },
    ],
  },
  scene: Object.values(scenes),
  callbacks: {
    // Not in `plugins.global`, which a headless game ignores.
    preBoot(game) {
      game.plugins.install('Controls', Controls, true, 'controls', ACTIONS);
      game.plugins.install('Mixer', Mixer, true, 'audio');
      game.registry.set('gameId', GAME_ID);
      drawAtDisplayPixels(game, { snap: false }); // true is the strict look for pixel art
    },
    postBoot: connectSaves,
  },
};

declare global {
  interface GameNames {
    scene: keyof typeof scenes;
    play: GameScene;
  }
  interface Window {
    game: Phaser.Game;
  }
  // eslint-disable-next-line @typescript-eslint/no-namespace -- Phaser's types are a namespace
  namespace Phaser {
    interface Scene {
      actions: Actions<keyof typeof ACTIONS | MenuAction>;
      audio: Mixer;
      controls: Controls;
      replay: Replayer;
    }
  }
}
