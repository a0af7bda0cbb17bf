// The questions that a player is asked before anything of theirs is replaced.
import type Phaser from 'phaser';
import { gameOptions } from '../settings';
import {
  changesBetween,
  changesIn,
  describeStore,
  type Change,
  type Fields,
  type Version,
  type Versions,
} from '../storage';
import { t } from '../words';
import { Menu } from './Menu';
import type { MenuItem } from './MenuView';
import { Screen } from './Screen';

const KEY = 'ProgressQuestion';
const NONE = '—';
/** In letters: the most that fits beside a name in one row, and in a row for one side alone. */
const [SHORT, LONG] = [24, 30];

interface Question {
  asker: Phaser.Scene;
  heading: string;
  rows: MenuItem[];
}

class QuestionScene extends Screen {
  create({ asker, heading, rows }: Question): void {
    const leave = (): void => {
      this.scene.stop();
      asker.sys.wake();
    };
    const answers = rows.map(({ choose, ...row }) => ({
      ...row,
      choose:
        choose &&
        ((): void => {
          leave();
          choose();
        }),
    }));
    this.addFrame(heading, leave);
    new Menu(this, -290, [{ label: t('Cancel'), choose: leave }, ...answers]);
  }
}

/** Puts `asker` to sleep until the player has chosen a row, or Cancel. List answers first, so that nothing hides them. */
export function ask(asker: Phaser.Scene, heading: string, rows: MenuItem[]): void {
  const { manager } = asker.scene;
  if (!manager.getScene(KEY)) manager.add(KEY, QuestionScene);
  asker.sys.sleep();
  asker.scene.launch(KEY, { asker, heading, rows }).bringToTop(gameOptions.roles.overlay);
}

function rowOf(label: string, text = NONE): MenuItem {
  const letters = [...text];
  return {
    label,
    value: () => (letters.length > LONG ? `${letters.slice(0, LONG).join('')}…` : text),
  };
}

export function changeRows(changes: Change[]): MenuItem[] {
  return changes.flatMap(({ name, from, to = NONE }) => {
    if (from === undefined) return [rowOf(name, to)];
    const both = `${from}  ›  ${to}`;
    if (both.length <= SHORT) return [rowOf(name, both)];
    return [rowOf(t('{{name}}, now', { name }), from), rowOf(t('{{name}}, after', { name }), to)];
  });
}

/** Shows each version of a store, and asks again before the others go. `onDone` may also follow "Decide later". */
export function askToChoose(
  asker: Phaser.Scene,
  store: Versions<Fields>,
  onDone: () => void,
): void {
  const versions = [store.current(), ...store.others()];
  const descriptions = versions.map(({ data }) => describeStore(store, data));
  const differing = new Set(
    descriptions.flatMap((it) => changesBetween(descriptions[0], it).map(({ name }) => name)),
  );
  const names = differing.size > 0 ? [...differing] : Object.keys(descriptions[0]);

  const confirm = (chosen: Version<Fields>): void => {
    const others = versions.filter((version) => version !== chosen);
    // What can be joined, such as best times, is kept of them all.
    const kept = others.reduceRight((data, other) => store.join(data, other.data)[0], chosen.data);
    const choose = (): void => {
      store.replace(kept, versions);
      onDone();
    };
    const changes = others.flatMap(({ data }) => changesIn(store, data, kept, true));
    ask(asker, t('Delete the other save?'), [
      { label: t('Delete, with these changes:'), choose },
      ...changeRows(changes),
    ]);
  };
  const rows = versions.flatMap((version, n) => [
    { label: t('Keep version {{number}}', { number: n + 1 }), choose: () => confirm(version) },
    ...names.map((name) => rowOf(name, descriptions[n][name])),
  ]);
  ask(asker, t('Which do you keep?'), [{ label: t('Decide later'), choose: onDone }, ...rows]);
}
