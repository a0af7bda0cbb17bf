import type Phaser from 'phaser';
import { notify, saves, undoKey } from '../../services/storage';
import { Menu, type MenuItem } from '../../services/ui';
import { t } from '../../services/words';

const fetchCode = () => import('./transfer');

/** The scene whose row has just been chosen. */
const chooser = (): Phaser.Scene =>
  window.game.scene
    .getScenes()
    .findLast(({ children }) => children.list.some((child) => child instanceof Menu))!;

/** Rows for Settings, by which a player keeps their progress in a file. `onLoad` follows an undo too. */
export function progressRows(onLoad: () => void): MenuItem[] {
  const load = (asker: Phaser.Scene): void => {
    // A gamepad's button may not open a file dialog.
    if (navigator.userActivation?.isActive === false)
      return notify('That needs a key, a click or a tap.');
    const input = Object.assign(document.createElement('input'), { type: 'file', accept: '.json' });
    input.onchange = async () => (await fetchCode()).askToLoad(asker, input.files![0], onLoad);
    input.click();
  };
  const undo = async (asker: Phaser.Scene): Promise<void> =>
    (await fetchCode()).askToUndo(asker, onLoad);
  return [
    { label: t('Save progress to a file'), choose: async () => (await fetchCode()).saveProgress() },
    { label: t('Load progress from a file…'), choose: () => load(chooser()) },
    ...(saves.read(undoKey())
      ? [{ label: t('Undo the last load…'), choose: () => undo(chooser()) }]
      : []),
  ];
}
