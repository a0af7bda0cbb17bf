import Phaser from 'phaser';
import { translateAgain, words } from '../words';
import { addText, layoutOf } from './layout';
import { look } from './look';
import { theme } from './theme';

const [MARGIN, PADDING_X, PADDING_Y] = [8, 32, 18];

/** Lines of text on a plate. It is at the top, since the foot of a screen has its key hints. */
export class Notice extends Phaser.GameObjects.Container {
  private language = words.code;

  constructor(
    scene: Phaser.Scene,
    private readonly lines: string[],
  ) {
    super(scene);
    scene.add.existing(this).draw();
  }

  preUpdate(): void {
    if (this.language !== words.code) this.draw();
  }

  private draw(): void {
    const { scene } = this;
    const { edges } = layoutOf(scene);
    this.language = words.code;
    const lines = this.lines.map(translateAgain).join('\n');
    const text = addText(scene, 0, 0, lines, 'small', theme.color.background);
    // A word such as a file's name may be wider than the screen. Phaser's other way of wrapping breaks it.
    const width = edges.width - 2 * (MARGIN + PADDING_X);
    if (text.width > width) text.setWordWrapWidth(width, true);

    const size = [text.width + 2 * PADDING_X, text.height + 2 * PADDING_Y] as const;
    const plate = look.adopt(scene.add.rectangle(0, 0, ...size, theme.color.gold));
    const scale = Math.min(1, (edges.height - 2 * MARGIN) / plate.height);
    this.removeAll(true).add([plate, text]);
    this.setScale(scale).setY(edges.top + MARGIN + (scale * plate.height) / 2);
  }
}
