import type Phaser from 'phaser';
import { isLeaving } from '../../engine/loop';
import { closeScreens } from '../../services/scenes';
import { gameOptions } from '../../services/settings';
import type { Fields, Versions } from '../../services/storage';
import { addText, askToChoose, fit, Menu, Screen, theme, type MenuItem } from '../../services/ui';
import { t } from '../../services/words';
import type { Slot } from './Slot';

const KEY = 'Journey';

interface Page {
  menu: Phaser.Scene;
  slots: Slot[];
  isNew: boolean;
  /** The one that the player is asked about replacing. */
  asked?: Slot;
}

/** The list of slots, and the question before one is replaced. */
class JourneyScene extends Screen {
  create(page: Page): void {
    const { menu, slots, isNew, asked } = page;
    const back = (): void => {
      if (asked && slots.length > 1) return void this.scene.restart({ menu, slots, isNew });
      this.scene.stop().wake(menu);
    };
    this.addFrame(asked ? t('Replace this save?') : isNew ? t('New game') : t('Continue'), back);
    if (asked) {
      // It may replace what is shown here, and nothing that another tab saves later.
      const start = asked.newGame();
      fit(addText(this, 0, -270, asked.summary ?? '', 'body', theme.color.gold), theme.row.width);
      new Menu(this, -140, [
        { label: t('Cancel'), choose: back },
        { label: t('Start a new game'), choose: () => play(this, start) },
      ]);
      return;
    }
    const rows = slots.map((slot): MenuItem => {
      const choose = (): void => {
        if (isNew && hasSave(slot)) this.scene.restart({ ...page, asked: slot });
        else begin(this, slot);
      };
      return {
        label: t('Slot {{slot}}', { slot: slot.number }),
        value: () => slot.summary ?? t('Empty'),
        choose: isNew || hasSave(slot) ? choose : undefined,
      };
    });
    const first = slots.findIndex((slot) => isNew !== hasSave(slot));
    new Menu(this, -250, rows).select(Math.max(first, 0));
  }
}

const hasSave = (slot: Slot): boolean => slot.summary !== undefined;

function play(from: Phaser.Scene, start: object): void {
  closeScreens(from.game);
  from.scene.start(gameOptions.roles.play, start);
}

/** Continues a slot's save, or starts a game in one that has none. */
function begin(from: Phaser.Scene, slot: Slot): void {
  const start = (): void => play(from, slot.saved() ?? slot.newGame());
  if (slot.versions.others().length > 0)
    askToChoose(from, slot.versions as unknown as Versions<Fields>, start);
  else start();
}

export function journeyRows(menu: Phaser.Scene, slots: Slot[]): MenuItem[] {
  const open = (isNew: boolean): void => {
    if (isLeaving(menu)) return;
    const [only, another] = slots;
    if (!another && !(isNew && hasSave(only))) return begin(menu, only);
    const { manager } = menu.scene;
    if (!manager.getScene(KEY)) manager.add(KEY, JourneyScene);
    const page: Page = { menu, slots, isNew, asked: another ? undefined : only };
    menu.scene.sleep().launch(KEY, page).bringToTop(gameOptions.roles.overlay);
  };
  const rows = [{ label: t('New game'), choose: () => open(true) }];
  return slots.some(hasSave)
    ? [{ label: t('Continue'), choose: () => open(false) }, ...rows]
    : rows;
}
