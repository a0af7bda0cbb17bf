import { addText, fit, listen, reducedMotion, Screen, t, theme, useLayout } from 'tickstart';
import { TITLE } from '../config';

const DURATION_MS = 2600;

export class IntroScene extends Screen {
  create(): void {
    const { width } = useLayout(this);
    this.audio.music(theme.music);
    const logo = this.add.image(0, -180, theme.logo);
    const title = fit(addText(this, 0, 90, t(TITLE), 'title'), width - 120).setAlpha(0);
    const isFinger = window.matchMedia('(pointer: coarse)').matches;
    const prompt = t(isFinger ? 'Tap to start' : 'Press any key');
    addText(this, 0, 440, prompt, 'small', theme.color.muted);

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
