// Taking progress to a file and back. It is fetched only when Settings asks for it.
import type Phaser from 'phaser';
import { notify } from '../../services/storage';
import { ask, changeRows } from '../../services/ui';
import { t } from '../../services/words';
import { readProgress } from './file';
import { planLoad, planUndo } from './load';

export { saveProgress } from './file';

export async function askToLoad(
  asker: Phaser.Scene,
  file: File,
  onLoad: () => void,
): Promise<void> {
  const { name } = file;
  const progress = await readProgress(file);
  if (typeof progress === 'string') return notify(progress);
  const plan = planLoad(progress);
  if (plan.changes.length === 0) return notify(t('{{name}} has nothing new.', { name }));
  if (!asker.sys.isActive()) return; // the player has moved on
  const choose = (): void => {
    plan.carryOut();
    notify(t('Progress is loaded from {{name}}.', { name }));
    onLoad();
  };
  ask(asker, t('Load this progress?'), [
    { label: t('Load, with these changes:'), choose },
    ...changeRows(plan.changes),
  ]);
}

export function askToUndo(asker: Phaser.Scene, onUndo: () => void): void {
  if (!asker.sys.isActive()) return;
  const plan = planUndo();
  const label = t(plan.changes.length > 0 ? 'Undo, with these changes:' : 'Undo');
  const choose = (): void => {
    plan.carryOut();
    onUndo();
  };
  ask(asker, t('Undo the last load?'), [{ label, choose }, ...changeRows(plan.changes)]);
}

export { askToChoose } from '../../services/ui';
