import { Overlay } from '../systems/ui';
import { BootScene } from './BootScene';
import { ControlsScene } from './ControlsScene';
import { CreditsScene } from './CreditsScene';
import { GameScene } from './GameScene';
import { HudScene } from './HudScene';
import { IntroScene } from './IntroScene';
import { MenuScene } from './MenuScene';
import { PauseScene } from './PauseScene';
import { ScoresScene } from './ScoresScene';
import { SettingsScene } from './SettingsScene';
import { UpgradeScene } from './UpgradeScene';

/** Each scene under its key. The first one starts. Later ones are drawn over earlier ones. */
export const scenes = {
  Boot: BootScene,
  Intro: IntroScene,
  Menu: MenuScene,
  Game: GameScene,
  Upgrade: UpgradeScene,
  Hud: HudScene,
  Pause: PauseScene,
  Scores: ScoresScene,
  Settings: SettingsScene,
  Controls: ControlsScene,
  Credits: CreditsScene,
  Overlay: Overlay,
};
