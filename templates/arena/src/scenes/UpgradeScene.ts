import Phaser from 'phaser';
import { addText, FixedStepScene, Menu, t, theme, useLayout } from 'tickstart';
import type { GameScene } from './GameScene';

/** Opens between waves. It changes the game, so it is a FixedStepScene, and part of the replay. */
export class UpgradeScene extends FixedStepScene {
  create(): void {
    const play = this.scene.get<GameScene>('Game');
    const { ships } = play;
    const upgrades = [
      { label: t('Faster fire'), apply: () => ships.forEach((ship) => (ship.reloadMs *= 0.75)) },
      { label: t('Another barrel'), apply: () => ships.forEach((ship) => ship.barrels++) },
      { label: t('Faster engine'), apply: () => ships.forEach((ship) => (ship.speed *= 1.15)) },
      { label: t('Another life'), apply: () => play.lives++ },
    ];
    const offers = Phaser.Utils.Array.Shuffle(upgrades).slice(0, 3);

    const { width, height } = useLayout(this);
    this.add.rectangle(0, 0, width, height, theme.color.background, 0.7);
    addText(this, 0, -260, t('Choose an upgrade'), 'heading');
    const take = (apply: () => void): void => {
      apply();
      play.nextWave();
      this.scene.stop().resume('Game');
    };
    const rows = offers.map(({ label, apply }) => ({ label, choose: () => take(apply) }));
    new Menu(this, -120, rows);
    this.audio.play('win');
  }
}
