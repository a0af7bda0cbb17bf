import type Phaser from 'phaser';
import { t } from '../words';
import { css } from './layout';
import { isHeldWrong } from './phone';
import { theme } from './theme';

/** Covers the whole page while a phone is held the wrong way, when the canvas is only a strip. */
export class TurnNotice {
  private readonly cover = document.createElement('div');
  private readonly button = document.createElement('button');
  /** For a player whose phone will not turn. */
  private isDismissed = false;

  constructor(private readonly game: Phaser.Game) {
    const { background, text } = theme.color;
    this.cover.style.cssText = `position: fixed; inset: 0; display: grid; place-content: center; padding: 1em;
      text-align: center; white-space: pre-line; background: ${css(background)}; color: ${css(text)};
      font: ${theme.fontStyle} 28px/1.6 ${theme.font}`;
    this.cover.dir = 'auto';
    this.button.style.cssText = `position: absolute; inset: auto 20% 10%; padding: 0.6em; font: inherit;
      font-size: 18px; color: inherit; background: none; border: 2px solid; border-radius: ${theme.row.radius}px`;
    this.button.onclick = () => (this.isDismissed = true);
    // Phaser would take a tap beside the canvas for one on whatever lies under the cover.
    for (const type of ['touchstart', 'mousedown']) {
      this.cover.addEventListener(type, (event) => event.stopPropagation());
    }
  }

  /** Returns whether it is up. */
  update(): boolean {
    const isUp = isHeldWrong(this.game) && !this.isDismissed;
    if (isUp && !this.cover.isConnected) {
      this.button.textContent = t('Play anyway');
      this.cover.replaceChildren(`↻\n${t('Turn your phone to play')}`, this.button);
      document.body.append(this.cover);
    }
    if (!isUp) this.cover.remove();
    return isUp;
  }
}
