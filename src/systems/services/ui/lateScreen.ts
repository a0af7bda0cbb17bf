import { isLeaving } from '../../engine/loop';
import type { LateCode } from '../late';
import { t } from '../words';
import { Screen } from './Screen';

type ScreenClass = new () => Screen;

/**
 * Stands for a screen that first play does not need. Its code is fetched as the game loads, and
 * nothing waits for it. The scene then becomes that screen, and stays the same object, which a game
 * may have listened to. So the screen's constructor never runs, and it must set its fields in `create`.
 */
export function lateScreen<Name extends string>(
  code: LateCode<Record<NoInfer<Name>, ScreenClass>>,
  name: Name,
): ScreenClass {
  const become = (scene: Screen): Promise<unknown> =>
    code.fetch().then((screens) => Object.setPrototypeOf(scene, screens[name].prototype));

  return class extends Screen {
    constructor() {
      super();
      // A failure matters only if the player opens the screen, and `create` tries again.
      become(this).catch(() => {});
    }

    /** Runs only if the screen is opened before its code has come. */
    create(data: object): void {
      this.addFrame(t('Loading…'), () => this.close());
      // If this fails too, showFaults tells the player.
      void become(this).then(() => {
        if (this.sys.isActive() && !isLeaving(this)) this.scene.restart(data);
      });
    }
  };
}
