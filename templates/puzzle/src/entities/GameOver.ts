import type Phaser from 'phaser';
import { addText, Button, focusOf, Panel, t, TextField, theme } from 'tickstart';
import { scores } from '../stores';
import { BOARD_Y } from './Board';

/** Lies over the board when no piece has room, and asks for a name if the score is in the top ten. */
export class GameOver extends Panel {
  readonly field: TextField;
  readonly button: Button;

  constructor(scene: Phaser.Scene, score: number, finish: (name: string) => void) {
    super(scene, 0, BOARD_Y, 800, 660);
    const { best, lastName } = scores.data;
    const place = best.filter((result) => result.score >= score).length + 1;
    const isRanked = place <= 10;
    const onClick = (): void => finish(this.field.value.trim());
    this.field = new TextField(scene, 0, 30, 640, 140, {
      label: t('Your name'),
      value: lastName,
      maxLength: 12,
      onSubmit: onClick,
    });
    this.button = new Button(scene, 0, 210, 640, 140, { label: t('Finish'), onClick });
    const news = isRanked
      ? t('You are number {{place}}!', { place })
      : t('The top ten begins at {{score}}', best[9]!);
    this.addAt(scene.add.rectangle(0, 0, 1064, 1064, theme.color.background, 0.5), 0);
    this.setDepth(4).add([
      addText(scene, 0, -220, t('No room left'), 'heading'),
      addText(scene, 0, isRanked ? -120 : -30, news, 'body', theme.color.gold),
      this.field.setVisible(isRanked),
      this.button,
    ]);
    focusOf(scene).moveTo(isRanked ? this.field : this.button);
  }
}
