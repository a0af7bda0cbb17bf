import { addText, FixedStepScene, listen, Menu, t, theme, useLayout } from 'tickstart';
import { items } from '../items';
import { journey } from '../journey';
import type { GameScene } from './GameScene';

/** The inventory. It changes the game, so it is a FixedStepScene, and part of the replay. */
export class BagScene extends FixedStepScene {
  create(): void {
    const play = this.scene.get<GameScene>('Game');
    const { width, height } = useLayout(this);
    this.add.rectangle(0, 0, width, height, theme.color.background, 0.85);
    addText(this, 0, -420, t('Bag'), 'heading');
    const icon = this.add.image(0, -270, theme.logo).setScale(9);
    const about = addText(this, 0, -150, '', 'small', theme.color.muted);

    // An old save may hold an item that the game no longer has.
    const held = Object.entries(items()).filter(([key]) => play.has(key));
    const rows = held.map(([key, { name, use }]) => ({
      label: name,
      value: () => `× ${journey.data.items.filter((it) => it === key).length}`,
      choose: (): void => {
        if (!use) return;
        this.close();
        play.take(key);
        use(play);
      },
    }));
    const menu = new Menu(
      this,
      -90,
      [...rows, { label: t('Back'), choose: () => this.close() }],
      6,
    );
    listen(this, this.events, 'update', () => {
      const chosen = held[menu.selected]?.[1];
      icon.setTexture(chosen?.icon ?? theme.logo).setVisible(Boolean(chosen));
      about.setText(chosen?.about ?? (held[0] ? '' : t('Nothing yet.')));
    });
  }

  update(): void {
    if (this.actions.pressed('bag') || this.actions.pressed('back')) this.close();
  }

  private close(): void {
    this.scene.stop().resume('Game');
  }
}
