import { BootScene } from './BootScene';
import { CompleteScene } from './CompleteScene';
import { ControlsScene } from './ControlsScene';
import { CreditsScene } from './CreditsScene';
import { EndingScene } from './EndingScene';
import { GameScene } from './GameScene';
import { HudScene } from './HudScene';
import { IntroScene } from './IntroScene';
import { LevelsScene } from './LevelsScene';
import { MenuScene } from './MenuScene';
import { OverlayScene } from './OverlayScene';
import { PauseScene } from './PauseScene';
import { SettingsScene } from './SettingsScene';

/** The first one starts. Later ones are drawn over earlier ones. */
export const scenes = [
  BootScene,
  IntroScene,
  MenuScene,
  GameScene,
  HudScene,
  PauseScene,
  CompleteScene,
  LevelsScene,
  SettingsScene,
  ControlsScene,
  EndingScene,
  CreditsScene,
  OverlayScene,
];
