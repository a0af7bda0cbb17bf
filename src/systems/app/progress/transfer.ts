// Taking progress to a file and back. It is fetched only when Settings asks for it.
import type Phaser from 'phaser';
import { notify } from '../../services/storage';
import { t } from '../../services/words';
import { changesTo } from './changes';
import { readProgress } from './file';
import { afterLoad, afterUndo, load, undo } from './load';
import { ask } from './QuestionScene';

export { saveProgress } from './file';

export async function askToLoad(
  asker: Phaser.Scene,
  file: File,
  onLoad: () => void,
): Promise<void> {
  const { name } = file;
  const progress = await readProgress(file);
  if (typeof progress === 'string') return notify(progress);
  const changes = changesTo(afterLoad(progress));
  if (changes.length === 0) return notify(t('{{name}} has nothing new.', { name }));
  if (!asker.sys.isActive()) return; // the player has moved on
  ask(asker, {
    heading: t('Load this progress?'),
    yes: t('Load, with these changes:'),
    changes,
    onYes() {
      load(progress);
      notify(t('Progress is loaded from {{name}}.', { name }));
      onLoad();
    },
  });
}

export function askToUndo(asker: Phaser.Scene, onUndo: () => void): void {
  if (!asker.sys.isActive()) return;
  const changes = changesTo(afterUndo());
  ask(asker, {
    heading: t('Undo the last load?'),
    yes: t(changes.length > 0 ? 'Undo, with these changes:' : 'Undo'),
    changes,
    onYes() {
      undo();
      onUndo();
    },
  });
}
