import Phaser from 'phaser';
import { addButton, addText, onClick, Screen, t, theme } from 'tickstart';
import { Bench, WIDTH } from './Bench';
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
    const { build, about } = EXPERIMENTS[page]!;
    const [heading, sentence] = about();
    this.page = page;
    this.addFrame(
      `${page + 1}/${EXPERIMENTS.length}  ${heading}`,
      () => this.scene.stop().wake('Menu'),
      WIDTH,
    );
    addText(this, 0, -310, sentence, 'small').setWordWrapWidth(1760);
    for (const side of [-1, 1]) {
      onClick(addButton(this, side * 826, 360, 64, side < 0 ? '‹' : '›', 'heading'), () =>
        this.turn(side),
      );
    }

    this.bench = new Bench(this);
    build(this.bench);
    this.scene.bringToTop('Overlay');
    this.events.once(Phaser.Scenes.Events.SHUTDOWN, () => this.bench.destroy());
  }

  protected keyHints(): string {
    const knob = EXPERIMENTS[this.page] === hiddenTab ? t('{confirm}: button') : '';
    return [
      t('{menuLeft}/{menuRight}: page'),
      t('{menuUp}/{menuDown}: slider'),
      knob,
      t('{back}: back'),
    ]
      .filter(Boolean)
      .join('      ');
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
