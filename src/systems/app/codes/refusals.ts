// What can be said against a stranger's run before it is played. Each reason is for the player.
import type Phaser from 'phaser';
import { FixedStepScene } from '../../engine/loop';
import { hostOf, readTape, type Recording, type Replay } from '../../engine/replay';
import { levelHashes, levelNames, levelNow, shortHash } from '../../services/assets';
import { gameOptions } from '../../services/settings';
import { t } from '../../services/words';

/** Of play, and again of standing in pop-ups. */
const MAX_HOURS = 3;
// All the input of one tick is delivered at once, and the page stands still meanwhile.
const MAX_INPUTS_A_TICK = 50_000;
// Each of these is a whole step of a scene that is loading.
const MAX_LOADING_STEPS = 20_000;

const HOUR_MS = 3_600_000;

/** Why it would harm or hold up the page to play this run, if it would. */
export function whyUnsafe(game: Phaser.Game, replay: Replay): string | undefined {
  const isReserved = (name: string): boolean => name in Object.prototype || name === 'gameId';
  const isScene =
    Object.hasOwn(game.scene.keys, replay.scene) &&
    game.scene.getScene(replay.scene) instanceof FixedStepScene;
  if (!isScene) return t('That run is from another version of the game.');
  if (replay.version === 1) return undefined; // it comes only as a file, and holds nothing but actions
  if (Object.keys(replay.registry).some(isReserved)) return t('That code is damaged.');
  return isTooLong(replay) ? t('That run is too long.') : undefined;
}

function isTooLong({ ticks, rate, input }: Recording): boolean {
  let [waitedMs, loadingSteps, tickNow, inThisTick] = [0, 0, NaN, 0];
  for (const { tick, kind } of readTape(input)) {
    inThisTick = tick === tickNow ? inThisTick + 1 : 1;
    tickNow = tick;
    if (inThisTick > MAX_INPUTS_A_TICK) return true;
    const [channel, , order, given] = kind;
    if (channel === 'order' && order === 'wait') waitedMs += Math.abs(Object(given).value);
    if (channel === 'order' && order === 'load') loadingSteps++;
  }
  const longestMs = Math.max((1000 * ticks) / rate, waitedMs);
  return !(longestMs <= MAX_HOURS * HOUR_MS) || loadingSteps > MAX_LOADING_STEPS;
}

/** Whether the run has the tick rate that its scene has in this game. Ask `whyUnsafe` first. */
export function hasGamesRate(game: Phaser.Game, replay: Replay): boolean {
  const { loop } = game.scene.getScene<FixedStepScene>(replay.scene);
  return replay.rate === (loop.options.rate ?? 60);
}

/** The level that the run begins in, under the name that it has now. A game may have no levels. */
export function levelOfRun(game: Phaser.Game, replay: Recording): string | undefined {
  const level: unknown = Object(hostOf(game).dataOf(replay))[gameOptions.levelField];
  return typeof level === 'string' ? level : undefined;
}

/** Whether a level or a room that the run enters has changed or gone since it was played. */
export function isOfOlderLevel(game: Phaser.Game, replay: Recording): boolean {
  const entered = replay.levels ?? [[levelOfRun(game, replay), replay.levelHash]];
  const present = new Set(levelHashes.values());
  // A level that the game makes as it goes has no file to compare with.
  const hasFile = (name = levelNames[0]): boolean => levelNames.includes(levelNow(name));
  return entered.some(
    ([name, version]) => version && hasFile(name) && !present.has(shortHash(version)),
  );
}
