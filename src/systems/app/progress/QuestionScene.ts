import type Phaser from 'phaser';
import { gameOptions } from '../../services/settings';
import { Menu, Screen } from '../../services/ui';
import { t } from '../../services/words';
import type { Change } from './changes';

const KEY = 'ProgressQuestion';

export interface Question {
  heading: string;
  yes: string;
  changes: Change[];
  onYes(): void;
}

/** Lists what would change, and waits for a yes or a no. */
class QuestionScene extends Screen {
  create({ heading, yes, changes, onYes, asker }: Question & { asker: Phaser.Scene }): void {
    const leave = (): void => {
      this.scene.stop();
      asker.sys.wake();
    };
    const agree = (): void => {
      leave();
      onYes();
    };
    this.addFrame(heading, leave);
    // The answers come first, so that a long list cannot hide them.
    new Menu(this, -290, [
      { label: t('Cancel'), choose: leave },
      { label: yes, choose: agree },
      ...changes.map(([label, how]) => ({ label, value: () => how })),
    ]);
  }
}

/** Puts `asker` to sleep until the player has answered. */
export function ask(asker: Phaser.Scene, question: Question): void {
  const { manager } = asker.scene;
  if (!manager.getScene(KEY)) manager.add(KEY, QuestionScene);
  asker.sys.sleep();
  asker.scene.launch(KEY, { ...question, asker }).bringToTop(gameOptions.roles.overlay);
}
