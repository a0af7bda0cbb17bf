// These are fetched apart from the first script: see lateScreen.
export { ControlsScene } from './ControlsScene';
export { CreditsScene } from './CreditsScene';
export { SettingsScene } from './SettingsScene';
