// Plain scenes may react to a replay, as a HUD or a result screen does. This file tells when they
// do, so that nothing they store then is saved.
import Phaser from 'phaser';
import { FixedStepScene, RunDriver } from '../loop';
import { aroundSetUp, queuedOperations } from '../patches';
import { sessionOf } from './Session';
import { strangersReplay } from './strangers';

/** Plain scenes that a replay has asked for with its last tick, and that have yet to be created. */
const awaited = new WeakSet<Phaser.Scene>();
/** True while one of those is being made, and inside `asReactionToReplay`. */
let isKnownReaction = false;
/** The scene that is being made or stepped. */
let acting: Phaser.Scene | undefined;
let isPressed = false;

export function watchReactions(game: Phaser.Game): void {
  // What follows from the player's own key press, such as muting from a HUD, is no reaction to the
  // replay.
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
    const before = [isKnownReaction, acting] as const;
    isKnownReaction ||= awaited.has(scene);
    acting = scene;
    try {
      setUp();
    } finally {
      [isKnownReaction, acting] = before;
      if (scene.sys.settings.status !== Phaser.Scenes.LOADING) awaited.delete(scene);
    }
  });
}

/** Runs code that follows from a replay, though no run calls it, so that what it does is not saved. */
export function asReactionToReplay(code: () => void): void {
  const before = isKnownReaction;
  isKnownReaction = true;
  try {
    code();
  } finally {
    isKnownReaction = before;
  }
}

/** Call as a playback ends. It notes the plain scenes that the last tick has asked to start. */
export function awaitReactions({ scene: manager }: Phaser.Game): void {
  for (const { op, keyA } of queuedOperations(manager)) {
    const scene = manager.getScene(keyA);
    if (op === 'start' && scene && !(scene instanceof FixedStepScene)) awaited.add(scene);
  }
}

const playing = (): RunDriver[] =>
  [...RunDriver.all].filter((run) => run.running && sessionOf(run)?.playback);

/** Whether a replay is on screen and not paused, or a scene that it has opened is being made. */
export const isReplayRunning = (): boolean => isKnownReaction || playing().length > 0;

/**
 * Whether the code that is running belongs to a scene that a replay has opened. While someone
 * else's replay is on show, that goes for all code.
 */
export function isReactingToReplay(): boolean {
  const isOpenedBy = ({ launched }: RunDriver): boolean =>
    launched.has(acting) || launched.has(acting!.sys.settings.key);
  if (strangersReplay()) return true;
  return isKnownReaction || (!!acting && !isPressed && playing().some(isOpenedBy));
}
