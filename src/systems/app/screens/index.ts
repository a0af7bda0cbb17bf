export { ControlsScene } from './ControlsScene';
export { CreditsScene } from './CreditsScene';
export { PauseScene } from './PauseScene';
export { SettingsScene } from './SettingsScene';
export { laterScreens } from './stock';
