import { addHint, addText, FixedStepScene, t, theme, useLayout } from 'tickstart';

/** Opens over the paused game. As a FixedStepScene it is part of the run, and of its replay. */
export class DialogueScene extends FixedStepScene {
  create({ line = '' }: { line?: string }): void {
    useLayout(this);
    this.add.rectangle(0, -270, 1760, 260, theme.color.panel).setStrokeStyle(6, theme.color.text);
    addText(this, 0, -300, t(line));
    addHint(this, 0, -190, t('{jump} to go on'));
  }

  update(): void {
    if (this.actions.pressed('jump') || this.actions.pressed('up')) {
      this.scene.resume('Game').stop();
    }
  }
}
