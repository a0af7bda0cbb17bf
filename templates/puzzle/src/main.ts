import { createGame, image, PauseScene, t, type MenuItem } from 'tickstart';
import 'tickstart/rubik';
import * as config from './config';
import { BootScene } from './scenes/BootScene';
import { GameScene } from './scenes/GameScene';
import { IntroScene } from './scenes/IntroScene';
import { MenuScene } from './scenes/MenuScene';
import { ScoresScene } from './scenes/ScoresScene';

/** The game is always saved, so Restart would only go on with it. */
class Pause extends PauseScene {
  protected rows(): MenuItem[] {
    return super.rows().filter(({ label }) => label !== t('Restart'));
  }
}

const color = {
  background: 0x150c29,
  panel: 0x2b1d4f,
  line: 0x4a3585,
  muted: 0xb3a2e0,
  accent: 0xffd24a,
};

export default createGame({
  ...config,
  stick: false,
  scoreOf: (scene) => scene.state.score,
  starts: { Game: [{ mode: 'free' }, { mode: 'daily' }] },
  theme: {
    color,
    size: { body: 54, small: 42 },
    row: { height: 132 },
    addBackdrop: (scene) => scene.add.image(0, 0, image('sky')).setScale(2),
    music: 'calm',
    moveSound: 'menu-move',
    chooseSound: 'menu-select',
  },
  scenes: {
    Boot: BootScene,
    Intro: IntroScene,
    Menu: MenuScene,
    Game: GameScene,
    Scores: ScoresScene,
    Pause,
  },
});
