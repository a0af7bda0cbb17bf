// Plain scenes may answer a replay, as a HUD or a result screen does. What they do then is not saved.
import Phaser from 'phaser';
import { FixedStepScene, RunDriver } from '../loop';
import { aroundSetUp, queuedOperations } from '../patches';
import { sessionOf } from './Session';
import { strangersReplay } from './strangers';

/** Plain scenes that a replay has asked for with its last tick, and that have yet to be created. */
const awaited = new WeakSet<Phaser.Scene>();
let echoing = false;
/** The scene that is being made or stepped. */
let acting: Phaser.Scene | undefined;
let isPressed = false;

export function watchEchoes(game: Phaser.Game): void {
  // What follows from the player's own key, such as a HUD's mute, is no answer to the replay.
  const controls = game.plugins.get('Controls', false) as {
    events?: Phaser.Events.EventEmitter;
  } | null;
  controls?.events?.on('press', () => (isPressed = true));
  game.events.on(Phaser.Core.Events.POST_STEP, () => {
    isPressed = false;
    acting = undefined;
  });

  const watched = new WeakSet<Phaser.Scene>();
  aroundSetUp(game.scene, (scene, setUp) => {
    if (!watched.has(scene)) {
      RunDriver.outside(() =>
        scene.sys.events.on(Phaser.Scenes.Events.PRE_UPDATE, () => (acting = scene)),
      );
      watched.add(scene);
    }
    const before = [echoing, acting] as const;
    echoing ||= awaited.has(scene);
    acting = scene;
    try {
      setUp();
    } finally {
      [echoing, acting] = before;
      if (scene.sys.settings.status !== Phaser.Scenes.LOADING) awaited.delete(scene);
    }
  });
}

/** Call as a playback comes to its end. */
export function awaitEchoes({ scene: manager }: Phaser.Game): void {
  for (const { op, keyA } of queuedOperations(manager)) {
    const scene = manager.getScene(keyA);
    if (op === 'start' && scene && !(scene instanceof FixedStepScene)) awaited.add(scene);
  }
}

const playing = (): RunDriver[] =>
  [...RunDriver.all].filter((run) => run.running && sessionOf(run)?.playback);

/** Whether a replay is on screen and not paused, or a scene that it has opened is being made. */
export const isReplayRunning = (): boolean => echoing || playing().length > 0;

/** Whether the code that is running is that of a scene that a replay has opened. */
export function isEcho(): boolean {
  const isOpenedBy = ({ launched }: RunDriver): boolean =>
    launched.has(acting) || launched.has(acting!.sys.settings.key);
  if (strangersReplay()) return true;
  return echoing || (!!acting && !isPressed && playing().some(isOpenedBy));
}
