import { addText, fit, friendRow, layoutOf, listen, Menu, Screen, t, theme } from 'tickstart';
import { TITLE } from '../config';

export class MenuScene extends Screen {
  create(): void {
    this.addFrame('');
    this.add.image(0, -420, theme.logo).setScale(0.65);
    fit(addText(this, 0, -260, t(TITLE), 'title'), layoutOf(this).edges.width - 120);
    // Touch steers only the first player.
    const { hasKeysOrPad } = this.controls;
    const two = { label: t('Two players'), choose: () => this.go('Game', { players: 2 }) };
    new Menu(this, -140, [
      { label: t('One player'), choose: () => this.go('Game', { players: 1 }) },
      ...(hasKeysOrPad ? [two] : []),
      { label: t('Best scores'), choose: () => this.go('Scores') },
      friendRow(this),
      { label: t('Settings'), choose: () => this.open('Settings') },
      { label: t('Credits'), choose: () => this.open('Credits') },
    ]);
    listen(this, this.events, 'update', () => {
      if (this.controls.hasKeysOrPad !== hasKeysOrPad) this.scene.restart();
    });
  }
}
