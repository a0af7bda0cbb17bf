import { addHint, addText, FixedStepScene, onClick, t, theme, useLayout } from 'tickstart';

/** Opens over the paused game. As a FixedStepScene it is part of the run, and of its replay. */
export class DialogueScene extends FixedStepScene {
  create({ line = '' }: { line?: string }): void {
    const edges = useLayout(this);
    this.add.rectangle(0, -270, 1760, 260, theme.color.panel).setStrokeStyle(6, theme.color.text);
    addText(this, 0, -300, t(line));
    const hint = addHint(this, 0, -190, t('{jump} to go on'));
    // The hint is a button, which takes a click or a tap anywhere.
    hint.setInteractive(edges, () => true);
    onClick(hint, () => this.goOn());
  }

  update(): void {
    const { actions } = this;
    if (actions.pressed('jump') || actions.pressed('up') || actions.pressed('confirm')) this.goOn();
  }

  private goOn(): void {
    this.scene.resume('Game').stop();
  }
}
