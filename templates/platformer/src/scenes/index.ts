import { Overlay } from '../systems/ui';
import { BootScene } from './BootScene';
import { CompleteScene } from './CompleteScene';
import { ControlsScene } from './ControlsScene';
import { CreditsScene } from './CreditsScene';
import { DialogueScene } from './DialogueScene';
import { EndingScene } from './EndingScene';
import { GameScene } from './GameScene';
import { HudScene } from './HudScene';
import { IntroScene } from './IntroScene';
import { LevelsScene } from './LevelsScene';
import { MenuScene } from './MenuScene';
import { PauseScene } from './PauseScene';
import { SettingsScene } from './SettingsScene';

/** Each scene under its key. The first one starts. Later ones are drawn over earlier ones. */
export const scenes = {
  Boot: BootScene,
  Intro: IntroScene,
  Menu: MenuScene,
  Game: GameScene,
  Hud: HudScene,
  Dialogue: DialogueScene,
  Pause: PauseScene,
  Complete: CompleteScene,
  Levels: LevelsScene,
  Settings: SettingsScene,
  Controls: ControlsScene,
  Ending: EndingScene,
  Credits: CreditsScene,
  Overlay: Overlay,
};
