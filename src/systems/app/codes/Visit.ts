import Phaser from 'phaser';
import { runOf, type FixedStepScene, type RunDriver } from '../../engine/loop';
import { dropOperations, setProcessing } from '../../engine/patches';
import {
  cancelPlayNext,
  copyRegistry,
  Replayer,
  setRegistry,
  watchStranger,
  type Replay,
} from '../../engine/replay';
import { leavePlay, listedScenes } from '../../services/scenes';
import { gameOptions } from '../../services/settings';

/**
 * The stay of a stranger's run in this page. From its making until `end`, nothing is stored, and `end`
 * puts back all that the run has changed. Ask `whyUnsafe` first.
 */
export class Visit {
  /** The run's recording, as it is safe to play. */
  readonly replay: Replay;
  private readonly first: FixedStepScene;
  private readonly runBefore: RunDriver;
  private readonly putBack: () => void;

  constructor(
    private readonly game: Phaser.Game,
    replay: Replay,
  ) {
    // A replay removes the scenes that it says it added, and on the dev server it sets tuned numbers.
    const isAdded = (key: string): boolean => !listedScenes.has(game.scene.getScene(key));
    this.replay =
      replay.version === 1
        ? replay
        : { ...replay, added: replay.added?.filter(isAdded), tuning: undefined };
    this.first = game.scene.getScene<FixedStepScene>(replay.scene);
    this.runBefore = runOf(this.first);
    this.stopScenes();

    // A scene that is started with no data gets that of its last start.
    const data = game.scene.scenes.map(({ sys }) => [sys.settings, sys.settings.data] as const);
    const [registry, random] = [copyRegistry(game), Phaser.Math.RND.state()];
    this.putBack = () => {
      for (const [settings, own] of data) settings.data = own;
      setRegistry(game, registry);
      Phaser.Math.RND.state(random);
    };
    watchStranger(this.replay);
  }

  /** The run, once it has begun. */
  get run(): RunDriver | undefined {
    const run = runOf(this.first);
    return run === this.runBefore ? undefined : run;
  }

  /** Asks for the run to begin with the next frame. */
  play(): void {
    void Replayer.of(this.first).play(this.replay);
  }

  /** Leaves no scene going but the one that always runs. Call it between two frames, or after an exception. */
  end(): void {
    try {
      this.stopScenes();
    } finally {
      cancelPlayNext(this.first);
      this.putBack();
      leavePlay(this.game);
      watchStranger(undefined);
    }
  }

  private stopScenes(): void {
    const { scene: manager } = this.game;
    setProcessing(manager, false);
    for (const { sys } of [...manager.scenes]) {
      // One whose `init` has thrown is still part of its run.
      const isInRun = this.run?.drivers.some(({ scene }) => scene.sys === sys);
      const status = sys.getStatus();
      const isOpen = isInRun || (status > Phaser.Scenes.INIT && status < Phaser.Scenes.SHUTDOWN);
      if (isOpen && sys.settings.key !== gameOptions.roles.overlay) manager.stop(sys.scene);
    }
    dropOperations(manager, () => true);
  }
}
