import Phaser from 'phaser';
import { engine } from '../../engine/patches';
import { Replayer, setHost } from '../../engine/replay';
import { Mixer } from '../../services/audio';
import { drawAtDisplayPixels, paintBars } from '../../services/display';
import { Actions, Controls } from '../../services/input';
import { PluginNames, pluginsOf } from '../../services/plugins';
import { followPlay } from '../../services/scenes';
import { gameOptions } from '../../services/settings';
import { followLevels, save } from '../../services/storage';
import { css, retranslate, theme } from '../../services/ui';
import { useLanguage, words } from '../../services/words';
import { offerSharing } from '../sharing';
import { followGameSpeed } from '../speed';
import { hostOfReplays } from './host';
import type { Parts } from './parts';

type GameConfig = Phaser.Types.Core.GameConfig;

/** Tickstart's config for Phaser, with the game's own laid over it. */
export function phaserConfig({ display, ghosts, phaser = {} }: Omit<Parts, 'scenes'>): GameConfig {
  const { ACTIONS, CANVAS, GAME_ID, MATTER, METER, PIXEL_ART = false } = gameOptions;
  const { plugins = {}, callbacks, ...own } = phaser;
  const defaults: GameConfig = {
    pixelArt: PIXEL_ART,
    backgroundColor: theme.color.background,
    banner: false,
    disableContextMenu: true,
    ...engine.config,
    maxTextures: 1, // as Phaser does on phones; much faster without a graphics card
    // One size for every window and pixel ratio, so that play never depends on either.
    scale: {
      ...CANVAS,
      parent: 'stage',
      mode: Phaser.Scale.FIT,
      autoCenter: Phaser.Scale.CENTER_BOTH,
      fullscreenTarget: document.documentElement,
    },
    input: { activePointers: 2 }, // a thumb still on the stick must not block a tap on a menu
    // Arcade lets a body through a tile that it has entered more deeply than tileBias.
    physics: { default: 'arcade', arcade: { tileBias: METER } },
  };
  return {
    ...Phaser.Utils.Objects.Extend(true, defaults, own),
    plugins: {
      ...plugins,
      defaultMerge: [...(MATTER ? ['MatterPhysics'] : []), ...(plugins.defaultMerge ?? [])],
      scene: [
        // Phaser would put them over a scene's own `replay` and `actions`.
        { key: 'Replayer', plugin: Replayer, mapping: 'tickstartReplay' },
        { key: 'Actions', plugin: Actions, mapping: 'tickstartActions' },
        { key: 'PluginNames', plugin: PluginNames, mapping: 'tickstartNames' },
        ...(plugins.scene ?? []),
      ],
    },
    callbacks: {
      preBoot(game) {
        // Not in `plugins.global`, which a headless game ignores.
        game.plugins.install('Controls', Controls, true, undefined, ACTIONS);
        game.plugins.install('Mixer', Mixer, true);
        game.registry.set('gameId', GAME_ID);
        Object.assign(game, { theme }); // for a tool outside the build, which has only `window.game`
        drawAtDisplayPixels(game, display);
        paintBars(css(theme.color.background));
        setHost(game, hostOfReplays());
        followPlay(game);
        ghosts?.follow(game);
        offerSharing(game, ghosts);
        game.textures.once(Phaser.Textures.Events.READY, followLevels); // just before the first scene
        callbacks?.preBoot?.(game);
      },
      postBoot(game) {
        followSettings(game);
        followGameSpeed(game);
        callbacks?.postBoot?.(game);
      },
    },
  };
}

/** Applies the player's settings, now and at every change. */
function followSettings(game: Phaser.Game): void {
  const { audio, controls } = pluginsOf(game.scene.scenes[0]);
  const apply = (): void => {
    const before = words.code;
    useLanguage(game, save.data.language);
    if (words.code !== before) retranslate(game);
    audio.volumes = save.data;
    controls.bind(save.data.bindings);
  };
  save.listeners.add(apply);
  apply();
}
