import { LateCode } from '../../services/late';
import { lateScreen } from '../../services/ui';

const code = new LateCode(() => import('./lateScreens'));

/** The stock screens that first play does not need, by their keys. */
export const laterScreens = {
  Settings: lateScreen(code, 'SettingsScene'),
  Controls: lateScreen(code, 'ControlsScene'),
  Credits: lateScreen(code, 'CreditsScene'),
};
