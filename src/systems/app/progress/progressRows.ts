import type Phaser from 'phaser';
import {
  besideWhich,
  pastLoads,
  pickFile,
  saves,
  type Fields,
  type Versions,
} from '../../services/storage';
import { Menu, type MenuItem } from '../../services/ui';
import { t } from '../../services/words';

const fetchCode = () => import('./transfer');

/** The scene whose row has just been chosen. */
const chooser = (): Phaser.Scene =>
  window.game.scene
    .getScenes()
    .findLast(({ children }) => children.list.some((child) => child instanceof Menu))!;

/**
 * The rows of Settings by which a player saves their progress to a file, loads one, undoes that, and
 * picks between two versions. `onLoad` is called after each change, to make the screen again.
 */
export function progressRows(onLoad: () => void): MenuItem[] {
  const load = (asker: Phaser.Scene): void =>
    pickFile('.json', async (file) => (await fetchCode()).askToLoad(asker, file, onLoad));
  const undo = async (asker: Phaser.Scene): Promise<void> =>
    (await fetchCode()).askToUndo(asker, onLoad);
  const undecided = undecidedStore();
  const choose = async (asker: Phaser.Scene): Promise<void> =>
    (await fetchCode()).askToChoose(asker, undecided!, onLoad);
  return [
    { label: t('Save progress to a file'), choose: async () => (await fetchCode()).saveProgress() },
    { label: t('Load progress from a file…'), choose: () => load(chooser()) },
    ...(pastLoads(saves).length > 0
      ? [{ label: t('Undo the last load…'), choose: () => undo(chooser()) }]
      : []),
    ...(undecided
      ? [{ label: t('Choose between two saves…'), choose: () => choose(chooser()) }]
      : []),
  ];
}

/** The first store that has a second version. */
function undecidedStore(): Versions<Fields> | undefined {
  const names = saves.names().flatMap((name) => besideWhich(name) ?? []);
  return names.map((name) => saves.storeNamed(name)).find((store) => store?.others().length);
}
