import type Phaser from 'phaser';
import { addText, FixedStepScene, Menu, t, theme, useLayout, type MenuItem } from 'tickstart';
import { item, items } from '../items';
import { has, journey } from '../journey';
import type { GameScene } from './GameScene';

/** The inventory. It changes the game, so it is a FixedStepScene, and part of the replay. */
export class BagScene extends FixedStepScene {
  private icon!: Phaser.GameObjects.Image;
  private about!: Phaser.GameObjects.Text;
  private menu: Menu | undefined;
  /** The items that are listed, or nothing while one of them is asked about. */
  private listed: string[] | undefined;

  create(): void {
    const { width, height } = useLayout(this);
    this.add.rectangle(0, 0, width, height, theme.color.background, 0.85);
    addText(this, 0, -420, t('Bag'), 'heading');
    this.icon = this.add.image(0, -270, theme.logo).setScale(12);
    this.about = addText(this, 0, -140, '', 'small', theme.color.muted);
    this.menu = undefined;
    this.list();
  }

  update(): void {
    if (this.listed) this.describe(this.listed[this.menu!.selected]);
    if (this.actions.pressed('bag')) this.close();
    else if (this.actions.pressed('back')) this.back();
  }

  private list(): void {
    // An old save may hold an item that the game no longer has.
    this.listed = Object.keys(items()).filter(has);
    const rows = this.listed.map((key) => ({
      label: item(key).name,
      value: () => `× ${journey.data.items.filter((it) => it === key).length}`,
      choose: () => this.ask(key),
    }));
    this.show(rows);
    this.describe(this.listed[0]);
  }

  /** A finger has to tap a row to read about it, so a tap alone uses nothing up. */
  private ask(key: string): void {
    const { use } = item(key);
    if (!use) return;
    this.listed = undefined;
    this.describe(key);
    const refusal = use.refusal?.();
    const useUp = (): void => {
      const play = this.scene.get<GameScene>('Game');
      this.close();
      play.take(key);
      use.act(play);
    };
    this.show([refusal ? { label: refusal } : { label: use.label, choose: useUp }]);
  }

  private show(rows: MenuItem[]): void {
    this.menu?.destroy();
    this.menu = new Menu(this, -70, [...rows, { label: t('Back'), choose: () => this.back() }], 6);
  }

  private describe(key?: string): void {
    const chosen = key ? item(key) : undefined;
    this.icon.setTexture(chosen?.icon ?? theme.logo).setVisible(Boolean(chosen));
    this.about.setText(chosen?.about ?? (this.listed?.length ? '' : t('Nothing yet.')));
  }

  private back(): void {
    if (this.listed) this.close();
    else this.list();
  }

  private close(): void {
    this.scene.stop().resume('Game');
  }
}
