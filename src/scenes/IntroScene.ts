import { TITLE } from '../config';
import { reducedMotion } from '../save';
import { listen } from '../systems/loop';
import { addText, Screen, useLayout } from '../systems/ui';
import { theme } from '../theme';

const DURATION_MS = 2600;

export class IntroScene extends Screen {
  constructor() {
    super('Intro');
  }

  create(): void {
    useLayout(this);
    this.audio.music(theme.music);
    const logo = this.add.image(0, -180, theme.logo);
    const title = addText(this, 0, 90, TITLE, 'title').setAlpha(0);
    addText(this, 0, 440, 'Press any key', 'small', theme.color.muted);

    this.tweens.add({ targets: title, alpha: 1, delay: 500, duration: 500 });
    if (!reducedMotion()) {
      const rollIn = { x: { from: -1100, to: 0 }, angle: { from: -450, to: 0 } };
      this.tweens.add({ targets: logo, ...rollIn, duration: 1000, ease: 'Back.Out' });
    }

    const next = (): unknown => this.scene.start('Menu');
    this.time.delayedCall(DURATION_MS, next);
    this.input.once('pointerup', next);
    listen(this, this.controls.events, 'press', next);
  }
}
