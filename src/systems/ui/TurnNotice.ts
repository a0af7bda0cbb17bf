import type Phaser from 'phaser';
import { t } from '../words';
import { css } from './layout';
import { isHeldWrong } from './phone';
import { theme } from './theme';

/** Covers the whole page while a phone is held the wrong way, when the canvas is only a strip. */
export class TurnNotice {
  private readonly cover = document.createElement('div');

  constructor(private readonly game: Phaser.Game) {
    const { background, text } = theme.color;
    this.cover.style.cssText = `position: fixed; inset: 0; display: grid; place-content: center; padding: 1em;
      text-align: center; white-space: pre-line; background: ${css(background)}; color: ${css(text)};
      font: ${theme.fontStyle} 28px/1.6 ${theme.font}`;
    // Phaser would take a tap beside the canvas for one on whatever lies under the cover.
    for (const type of ['touchstart', 'mousedown']) {
      this.cover.addEventListener(type, (event) => event.stopPropagation());
    }
  }

  /** Returns whether it is up. */
  update(): boolean {
    const isUp = isHeldWrong(this.game);
    if (isUp && !this.cover.isConnected) {
      this.cover.textContent = `↻\n${t('Turn your phone to play')}`;
      document.body.append(this.cover);
    }
    if (!isUp) this.cover.remove();
    return isUp;
  }
}
