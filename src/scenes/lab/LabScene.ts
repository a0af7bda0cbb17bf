import Phaser from 'phaser';
import { addButton, addHint, addText, Screen, theme } from '../../systems/ui';
import { Bench } from './Bench';
import { hiddenTab } from './hiddenTab';
import { interpolation, slomo } from './squares';
import { stepRates } from './stepRates';
import { threeLoops } from './threeLoops';

const EXPERIMENTS = [threeLoops, stepRates, interpolation, slomo, hiddenTab];

/** Shows one experiment a page. */
export class LabScene extends Screen {
  bench!: Bench;
  private page = 0;

  constructor() {
    super('Lab');
  }

  create({ page }: { page: number }): void {
    const { heading, sentence, build } = EXPERIMENTS[page];
    this.page = page;
    this.addFrame(`${page + 1}/${EXPERIMENTS.length}  ${heading}`, () =>
      this.scene.stop().wake('Menu'),
    );
    this.children.last?.destroy(); // the frame's hint, which names the wrong keys for this screen
    addText(this, 0, -310, sentence, 'small').setWordWrapWidth(1500);
    for (const side of [-1, 1]) {
      addButton(this, side * 826, 360, 64, side < 0 ? '‹' : '›')
        .setInteractive({ useHandCursor: true })
        .on('pointerup', () => this.turn(side));
    }

    this.bench = new Bench(this);
    build(this.bench);
    this.scene.bringToTop('Overlay');

    const hints = ['{menuLeft}/{menuRight}: page', '{menuUp}/{menuDown}: slider', '{back}: back'];
    if (this.bench.knobs.press) hints.splice(2, 0, '{confirm}: button');
    addHint(this, 0, 470, hints.join('      ')).setVisible(this.controls.device !== 'touch');
    this.events.once(Phaser.Scenes.Events.SHUTDOWN, () => this.bench.destroy());
  }

  update(): void {
    const { actions, bench } = this;
    bench.onFrame?.();
    if (actions.pressed('menuUp')) bench.knobs.nudge?.(1);
    if (actions.pressed('menuDown')) bench.knobs.nudge?.(-1);
    if (actions.pressed('confirm')) bench.knobs.press?.();
    if (actions.pressed('menuLeft')) this.turn(-1);
    else if (actions.pressed('menuRight')) this.turn(1);
    super.update();
  }

  private turn(pages: number): void {
    this.audio.play(theme.moveSound);
    this.scene.restart({ page: Phaser.Math.Wrap(this.page + pages, 0, EXPERIMENTS.length) });
  }
}
