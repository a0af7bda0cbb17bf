import { notify, save } from '../storage';
import { t } from '../words';
import type { MenuItem } from './MenuView';

/** Rows for Settings, by which a player keeps their progress in a file. */
export function progressRows(onLoad: () => void): MenuItem[] {
  const fetchCode = () => import('../storage/progressFile');
  const toFile = async (): Promise<void> => (await fetchCode()).saveProgress(save);
  const load = (): void => {
    // A gamepad's button may not open a file dialog.
    if (navigator.userActivation?.isActive === false)
      return notify('That needs a key, a click or a tap.');
    const input = Object.assign(document.createElement('input'), { type: 'file', accept: '.json' });
    input.onchange = async () => {
      notify(await (await fetchCode()).loadProgress(save, input.files![0]));
      onLoad();
    };
    input.click();
  };
  return [
    { label: t('Save progress to a file'), choose: toFile },
    { label: t('Load progress from a file…'), choose: load },
  ];
}
