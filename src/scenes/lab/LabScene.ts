import Phaser from 'phaser';
import { addButton, addText, Screen } from '../../systems/ui';
import { theme } from '../../theme';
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
    addText(this, 0, -310, sentence, 'small').setWordWrapWidth(1500);
    for (const side of [-1, 1]) {
      addButton(this, side * 826, 360, 64, side < 0 ? '‹' : '›', 'heading')
        .setInteractive({ useHandCursor: true })
        .on('pointerup', () => this.turn(side));
    }

    this.bench = new Bench(this);
    build(this.bench);
    this.scene.bringToTop('Overlay');
    this.events.once(Phaser.Scenes.Events.SHUTDOWN, () => this.bench.destroy());
  }

  protected keyHints(): string {
    const knob = EXPERIMENTS[this.page] === hiddenTab ? '      {confirm}: button' : '';
    return `{menuLeft}/{menuRight}: page      {menuUp}/{menuDown}: slider${knob}      {back}: back`;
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
