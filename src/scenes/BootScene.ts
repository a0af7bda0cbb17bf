import Phaser from 'phaser';
import { TITLE } from '../config';
import { save } from '../save';
import { finishAssets, queueAssets } from '../systems/assets';
import { Screen, useLayout } from '../systems/ui';
import { allTranslations, useLanguage } from '../systems/words';
import { theme } from '../theme';

export class BootScene extends Screen {
  constructor() {
    super('Boot');
  }

  preload(): void {
    document.querySelector('#loading')?.remove();
    useLayout(this);
    this.add.rectangle(0, 0, 600, 16, theme.color.line);
    const bar = this.add.rectangle(-300, 0, 600, 16, theme.color.accent).setOrigin(0, 0.5);
    this.load.on(Phaser.Loader.Events.PROGRESS, (share: number) => bar.setScale(share, 1));
    queueAssets(this);
  }

  async create(): Promise<void> {
    finishAssets(this);
    useLanguage(this.game, save.data.language);
    // A browser fetches only the alphabets that it is shown.
    const letters = `Aa${TITLE}${allTranslations(this.game)}`;
    await document.fonts.load(`${theme.fontStyle} 1em ${theme.font}`, letters).catch(() => {
      throw new Error(`The font ${theme.font} is missing or will not decode.`);
    });

    this.scene.launch('Overlay');
    if (import.meta.hot) {
      // Only the dev server has `hot`, so none of this is in a release.
      const { startDevTools } = await import('../systems/debug');
      if (startDevTools(this)) return;
    }
    this.scene.start('Intro');
  }
}
