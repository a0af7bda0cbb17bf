// The game that the package's tests boot, so that they never depend on the one in /src.
// Each level is a corridor, which is won by holding `right` for five seconds.
import { createGame } from 'tickstart';
import 'tickstart/rubik';
import * as config from './config';
import { GameScene, HudScene } from './play';
import { BootScene, MenuScene } from './screens';

export default createGame({
  ...config,
  theme: { music: 'tune', moveSound: 'gem', chooseSound: 'gem' },
  scenes: { Boot: BootScene, Menu: MenuScene, Game: GameScene, Hud: HudScene },
});
