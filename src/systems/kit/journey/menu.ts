import type Phaser from 'phaser';
import { isLeaving } from '../../engine/loop';
import { closeScreens } from '../../services/scenes';
import { gameOptions } from '../../services/settings';
import { addText, fit, Menu, Screen, theme, type MenuItem } from '../../services/ui';
import { t } from '../../services/words';

const KEY = 'Journey';

export interface Slot {
  slot: number;
  /** Both unset in an empty one. */
  saved?: object;
  summary?: string;
}

interface Page {
  menu: Phaser.Scene;
  slots(): Slot[];
  isNew: boolean;
  /** The one that the player is asked about replacing. */
  asked?: Slot;
}

/** The list of slots, and the question before one is replaced. */
class JourneyScene extends Screen {
  create(page: Page): void {
    const { menu, slots, isNew, asked } = page;
    const back = (): void => {
      if (asked && slots().length > 1) return void this.scene.restart({ menu, slots, isNew });
      this.scene.stop().wake(menu);
    };
    this.addFrame(asked ? t('Replace this save?') : isNew ? t('New game') : t('Continue'), back);
    if (asked) {
      fit(addText(this, 0, -270, asked.summary!, 'body', theme.color.gold), theme.row.width);
      new Menu(this, -140, [
        { label: t('Cancel'), choose: back },
        { label: t('Start a new game'), choose: () => this.toPlay({ slot: asked.slot }) },
      ]);
      return;
    }
    const rows = slots().map(({ slot }, n): MenuItem => {
      const choose = (): void => {
        const now = slots()[n]; // another tab may have saved
        if (isNew && now.saved) this.scene.restart({ ...page, asked: now });
        else this.toPlay(now.saved ?? { slot });
      };
      return {
        label: t('Slot {{slot}}', { slot }),
        value: () => slots()[n].summary ?? t('Empty'),
        choose: isNew || slots()[n].saved ? choose : undefined,
      };
    });
    const first = slots().findIndex(({ saved }) => isNew === !saved);
    new Menu(this, -250, rows).select(Math.max(first, 0));
  }
}

export function journeyRows(menu: Phaser.Scene, slots: () => Slot[]): MenuItem[] {
  const begin = (isNew: boolean): void => {
    if (isLeaving(menu)) return;
    const [only, another] = slots();
    if (!another && !(isNew && only.saved)) {
      closeScreens(menu.game);
      menu.scene.start(gameOptions.roles.play, only.saved ?? {});
      return;
    }
    const { manager } = menu.scene;
    if (!manager.getScene(KEY)) manager.add(KEY, JourneyScene);
    const page: Page = { menu, slots, isNew, asked: another ? undefined : only };
    menu.scene.sleep().launch(KEY, page).bringToTop(gameOptions.roles.overlay);
  };
  const rows = [{ label: t('New game'), choose: () => begin(true) }];
  return slots().some(({ saved }) => saved)
    ? [{ label: t('Continue'), choose: () => begin(false) }, ...rows]
    : rows;
}
