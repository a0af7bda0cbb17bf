import Phaser from 'phaser';
import { addButton, onClick, Screen, t, theme } from 'tickstart';
import { Bench, WIDTH } from './Bench';
import { hiddenTab } from './hiddenTab';
import { knobsY } from './Knobs';
import { interpolation, slomo } from './squares';
import { stepRates } from './stepRates';
import { threeLoops } from './threeLoops';

const EXPERIMENTS = [threeLoops, stepRates, interpolation, slomo, hiddenTab];
const [REPEAT_AFTER_MS, REPEAT_EVERY_MS] = [350, 70];

/** Shows one experiment a page. */
export class LabScene extends Screen {
  bench!: Bench;
  private page = 0;
  /** How long a key must still be held to move the slider again. */
  private repeatInMs = Infinity;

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
    for (const side of [-1, 1]) {
      onClick(addButton(this, side * 826, knobsY(this), 64, side < 0 ? '‹' : '›', 'heading'), () =>
        this.turn(side),
      );
    }

    this.bench = new Bench(this);
    this.bench.label(0, -292, sentence).setWordWrapWidth(1760);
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
    this.slide();
    if (actions.pressed('confirm')) bench.knobs.press?.();
    if (actions.pressed('menuLeft')) this.turn(-1);
    else if (actions.pressed('menuRight')) this.turn(1);
    super.update();
  }

  private slide(): void {
    const { actions, bench } = this;
    const pressed = actions.presses('menuUp') - actions.presses('menuDown');
    const held = Number(actions.held('menuUp')) - Number(actions.held('menuDown'));
    this.repeatInMs -= this.game.loop.delta;
    if (pressed) {
      this.repeatInMs = REPEAT_AFTER_MS;
      bench.knobs.nudge?.(pressed);
    } else if (!held) {
      this.repeatInMs = Infinity;
    } else if (this.repeatInMs <= 0) {
      this.repeatInMs = REPEAT_EVERY_MS;
      bench.knobs.nudge?.(held);
    }
  }

  private turn(pages: number): void {
    this.audio.play(theme.moveSound);
    this.scene.restart({ page: Phaser.Math.Wrap(this.page + pages, 0, EXPERIMENTS.length) });
  }
}
