import { createGame } from 'tickstart';
import 'tickstart/rubik';
import * as config from './config';
import { BootScene } from './scenes/BootScene';
import { GameScene } from './scenes/GameScene';
import { HudScene } from './scenes/HudScene';
import { IntroScene } from './scenes/IntroScene';
import { MenuScene } from './scenes/MenuScene';

export default createGame({
  ...config,
  theme: { logo: 'logo', music: 'menu', moveSound: 'menu-move', chooseSound: 'menu-select' },
  scenes: { Boot: BootScene, Intro: IntroScene, Menu: MenuScene, Game: GameScene, Hud: HudScene },
});
