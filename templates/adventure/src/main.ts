import { createGame, DialogueScene, image } from 'tickstart';
import * as config from './config';
import { BagScene } from './scenes/BagScene';
import { BootScene } from './scenes/BootScene';
import { GameScene } from './scenes/GameScene';
import { HudScene } from './scenes/HudScene';
import { MenuScene } from './scenes/MenuScene';

export default createGame({
  ...config,
  theme: {
    color: { background: 0x171225, panel: 0x332c4d, line: 0x6b6687, accent: 0xffd966 },
    music: 'village',
    moveSound: 'menu-move',
    chooseSound: 'menu-select',
    typeSound: 'type',
    addBackdrop: (scene, { width, height }) =>
      scene.add.image(0, 0, image('dusk')).setDisplaySize(width, height),
  },
  scenes: {
    Boot: BootScene,
    Menu: MenuScene,
    Game: GameScene,
    Hud: HudScene,
    Bag: BagScene,
    Dialogue: DialogueScene,
  },
});
