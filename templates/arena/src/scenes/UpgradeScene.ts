import type Phaser from 'phaser';
import {
  addText,
  burst,
  fit,
  FixedStepScene,
  focusOf,
  image,
  mark,
  squash,
  t,
  theme,
  useLayout,
  wait,
} from 'tickstart';
import { Card, CARD } from '../entities/Card';
import type { Ship } from '../entities/Ship';
import { deal } from '../upgrades';
import type { GameScene } from './GameScene';

/** Opens between waves. It changes the game, so it is a FixedStepScene, and part of the replay. */
export class UpgradeScene extends FixedStepScene {
  private edges!: Phaser.Geom.Rectangle;

  async create(): Promise<void> {
    const play = this.scene.get<GameScene>('Game');
    this.edges = useLayout(this, 3.6 * CARD.width);
    this.add.rectangle(0, 0, this.edges.width, this.edges.height, theme.color.background, 0.8);

    for (const ship of play.ships) {
      const heading = this.addHeading(ship, play.ships.length > 1);
      const card = await this.offer(ship);
      ship.take(card.upgrade);
      mark(this, `Took ${card.upgrade.name()}`); // for `npm run report`
      this.audio.play('upgrade');
      squash(card, { x: 1.15, y: 1.15, ms: 300 });
      burst(this, card, { texture: 'spark', count: 24, speed: 2400, size: 110, ms: 450 });
      await wait(this, 450);
      heading.destroy();
      card.destroy();
    }
    play.nextWave();
    this.scene.stop().resume('Game');
  }

  private addHeading({ player }: Ship, isShared: boolean): Phaser.GameObjects.Container {
    const words = isShared ? t('Player {{number}}, take a card', player) : t('Take a card');
    const text = fit(addText(this, 0, 0, words, 'heading', player.color), this.edges.width - 400);
    const picture = this.add.image(-text.displayWidth / 2 - 80, 0, image(player.ship));
    return this.add.container(60, -330, [text, picture.setScale(0.65)]);
  }

  /** Deals the cards, and resolves with the one that is chosen, which alone stays. */
  private offer(ship: Ship): Promise<Card> {
    return new Promise((resolve) => {
      const hand = deal(ship);
      const cards = hand.map((upgrade, i) => {
        const x = 1.12 * CARD.width * (i - (hand.length - 1) / 2);
        return new Card(this, x, upgrade, ship, (chosen) => {
          for (const card of cards) if (card !== chosen) card.destroy();
          resolve(chosen.disableInteractive());
        });
      });
      focusOf(this).moveTo(cards[Math.floor(cards.length / 2)]!);
      const delay = this.tweens.stagger(70, {});
      this.tweens.add({ targets: cards, alpha: { start: 0, to: 1 }, duration: 160, delay });
    });
  }
}
