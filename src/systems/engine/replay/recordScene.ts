// Gives each run a session, and connects to it the scenes that join the run.
import Phaser from 'phaser';
import { LATEST_FORMAT } from '../features';
import { driverOf, FixedStepScene, JOIN, listen, runOf, type SceneDriver } from '../loop';
import {
  allowRepeatedKeys,
  answerForManager,
  hooks,
  lastKeyEvent,
  watchPainting,
} from '../patches';
import { isReactingToReplay, watchReactions } from './reactions';
import { formatPlayedBy, type Replay } from './format';
import { noteAsBuilt } from './SceneFields';
import { watchSharedThings } from './SharedThings';
import { watchSounds } from './Relay';
import { Session, sessionInside, sessionOf } from './Session';
import { SessionRecorder } from './SessionRecorder';

/** The replay that a scene is to play when it next begins a run. */
const queued = new WeakMap<Phaser.Scene, Replay>();
const games = new WeakSet<Phaser.Game>();

/**
 * The session of the run that this scene is part of, or was last part of. A plain scene has none.
 */
export const sessionOfScene = (scene: Phaser.Scene): Session | undefined =>
  scene instanceof FixedStepScene ? sessionOf(runOf(scene)) : undefined;

export function playNext(scene: FixedStepScene, replay: Replay): void {
  queued.set(scene, replay);
  const time = replay.version === 1 ? 0 : (replay.time ?? 0);
  scene.loop.nextRun = { seed: replay.seed, rate: replay.rate, time };
  driverOf(scene).nextFormat = formatPlayedBy(replay);
}

/** Undoes `playNext`, if the scene has not begun to play its replay. */
export function cancelPlayNext(scene: FixedStepScene): void {
  queued.delete(scene);
  scene.loop.nextRun = {};
  driverOf(scene).nextFormat = LATEST_FORMAT;
}

/** Call once for each scene, as it boots. */
export function recordScene(scene: Phaser.Scene): void {
  const { game, events } = scene.sys;
  if (!games.has(game)) watchGame(game);
  if (!(scene instanceof FixedStepScene)) return;
  noteAsBuilt(scene);
  const driver = driverOf(scene);
  events.on(JOIN, (data: unknown) => join(driver, data));
  events.on(Phaser.Scenes.Events.POST_UPDATE, () => {
    // Skip a step during `preload`, and one in which the scene has stopped or restarted at once.
    if (driver.created && driver.tick > 0)
      (driver.run.recorder as SessionRecorder).addToChecksum(driver);
  });
}

function join(driver: SceneDriver, data: unknown): void {
  const { scene, run } = driver;
  const { game } = scene.sys;
  if (!run.recorder) {
    const opened = new Session(run, data, queued.get(scene));
    queued.delete(scene);
    run.recorder = new SessionRecorder(opened);
    opened.open();
  }
  const { devices, fields, listeners, arrivals } = sessionOf(run)!;
  const { keys, pointers, manager } = devices;
  devices.connect(driver);
  fields.join(scene);
  listeners.join(scene);
  arrivals.join(driver);

  const { MANAGER_PROCESS, GAME_OUT, GAME_OVER, POINTERLOCK_CHANGE } = Phaser.Input.Events;
  listen(scene, game.input.events, MANAGER_PROCESS, () => keys.offer(lastKeyEvent(game.input)));
  listen(scene, game.events, Phaser.Core.Events.BLUR, () => keys.releaseAll());
  listen(scene, game.input.events, POINTERLOCK_CHANGE, (...change: unknown[]) => {
    if (scene === run.scene) manager.events.emit(POINTERLOCK_CHANGE, ...change);
  });
  for (const type of [GAME_OUT, GAME_OVER]) {
    listen(scene, game.input.events, type, (event: Event) =>
      pointers.offer(type, [game.input.activePointer], event),
    );
  }
}

/** Sends through a run's session whatever it reads from the game as a whole, or from the page. */
function watchGame(game: Phaser.Game): void {
  games.add(game);
  answerForManager(game.input, () => sessionInside()?.devices.manager);
  allowRepeatedKeys(game.textures);
  watchPainting(
    game.textures,
    (key) => sessionInside()?.randomness.foundMissing(key),
    (key) => sessionInside()?.randomness.painted(key),
  );
  watchSharedThings(game);
  watchSounds(game.sound);
  watchReactions(game);
  hooks.listening = (listener) => {
    const session = sessionInside();
    session?.listeners.listening(listener);
    session?.arrivals.listening(listener);
    session?.relay.listening(listener);
  };
  hooks.storage = {
    isWatching: () => sessionInside() !== undefined || isReactingToReplay(),
    read: (name, text) => sessionInside()?.observed.read(name, text) ?? text,
    write(name, text) {
      const session = sessionInside();
      session?.observed.wrote(name, text);
      return !session?.playback && !isReactingToReplay();
    },
  };
}
