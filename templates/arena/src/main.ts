import { createGame } from 'tickstart';
import 'tickstart/rubik';
import * as config from './config';
import { addSpace } from './entities/arena';
import { BootScene } from './scenes/BootScene';
import { GameScene } from './scenes/GameScene';
import { HudScene } from './scenes/HudScene';
import { IntroScene } from './scenes/IntroScene';
import { MenuScene } from './scenes/MenuScene';
import { ScoresScene } from './scenes/ScoresScene';
import { UpgradeScene } from './scenes/UpgradeScene';

export default createGame({
  ...config,
  starts: { Game: [{ players: 1 }, { players: 2 }] },
  theme: {
    color: {
      background: 0x070b1e,
      panel: 0x131d44,
      line: 0x2f4690,
      muted: 0xa3b4e6,
      accent: 0x3df2d0,
      danger: 0xff4f7b,
    },
    addBackdrop: addSpace,
    music: 'orbit',
    moveSound: 'menu-move',
    chooseSound: 'menu-select',
  },
  scenes: {
    Boot: BootScene,
    Intro: IntroScene,
    Menu: MenuScene,
    Game: GameScene,
    Upgrade: UpgradeScene,
    Hud: HudScene,
    Scores: ScoresScene,
  },
});
