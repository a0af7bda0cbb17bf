import { createGame, Ghosts, image } from 'tickstart';
import { countTaken } from './coins';
import * as config from './config';
import { BootScene } from './scenes/BootScene';
import { GameScene } from './scenes/GameScene';
import { HudScene } from './scenes/HudScene';
import { IntroScene } from './scenes/IntroScene';
import { MenuScene } from './scenes/MenuScene';
import { ResultScene } from './scenes/ResultScene';
import { SpeechScene } from './scenes/SpeechScene';

export default createGame({
  ...config,
  scoreOf: (scene) => countTaken(scene.coins),
  theme: {
    logo: 'logo',
    music: 'cave',
    moveSound: 'menu-move',
    chooseSound: 'menu-select',
    addBackdrop: (scene, edges) =>
      scene.add.image(0, 0, image('backdrop')).setDisplaySize(edges.width, edges.height),
  },
  ghosts: new Ghosts(),
  scenes: {
    Boot: BootScene,
    Intro: IntroScene,
    Menu: MenuScene,
    Game: GameScene,
    Hud: HudScene,
    Dialogue: SpeechScene,
    Complete: ResultScene,
  },
});
