import type Phaser from 'phaser';
import { addText, fit, focusable, image, onClick, Panel, theme } from 'tickstart';
import type { Upgrade } from '../upgrades';
import type { Ship } from './Ship';

export const CARD = { width: 440, height: 620 };

/** An upgrade that a ship can take. `focusable` has the keys and a pad send it the mouse's events. */
export class Card extends Panel {
  readonly upgrade: Upgrade;

  constructor(
    scene: Phaser.Scene,
    x: number,
    upgrade: Upgrade,
    ship: Ship,
    choose: (card: Card) => void,
  ) {
    const { width, height } = CARD;
    super(scene, x, 60, width, height);
    this.upgrade = upgrade;
    const { color } = ship.player;
    const halo = scene.add.circle(0, -135, 135, theme.color.background).setStrokeStyle(5, color);
    const picture = scene.add.image(0, -135, image(upgrade.picture));
    this.add([
      halo,
      picture,
      fit(addText(scene, 0, 60, upgrade.name(), 'body', color), width - 40),
      addText(scene, 0, 155, upgrade.effect(), 'small').setWordWrapWidth(width - 50),
    ]);
    this.addPips(ship.levelOf(upgrade), upgrade.limit ?? 0, color);

    onClick(this, () => choose(this));
    focusable(this, { label: `${upgrade.name()}: ${upgrade.effect()}` });
    const light = (isLit: boolean): void => {
      halo.setFillStyle(isLit ? theme.color.line : theme.color.background);
      picture.setScale(isLit ? 1.2 : 1);
    };
    this.on('pointerover', () => light(true)).on('pointerout', () => light(false));
  }

  /** A row of dots, with one filled for each time that the ship has taken this. */
  private addPips(level: number, limit: number, color: number): void {
    for (let i = 0; i < limit; i++) {
      const pip = this.scene.add.circle(44 * (i - (limit - 1) / 2), 255, 13);
      this.add(pip.setFillStyle(i < level ? color : theme.color.line));
    }
  }
}
