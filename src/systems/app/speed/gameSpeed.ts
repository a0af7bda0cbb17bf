// The player's Game speed setting.
import Phaser from 'phaser';
import * as v from 'valibot';
import { RunDriver } from '../../engine/loop';
import { Replayer } from '../../engine/replay';
import { playedRun } from '../../services/scenes';
import { saves, Store } from '../../services/storage';
import type { MenuItem } from '../../services/ui';
import { t } from '../../services/words';

const [FULL, SLOWEST, STEP] = [100, 50, 10];

/** It is apart from the save, which play can read, and which a replay then holds. */
const setting = new Store(
  saves,
  'game-speed',
  { percent: v.optional(v.pipe(v.number(), v.minValue(SLOWEST), v.maxValue(FULL)), FULL) },
  {
    isForShow: true,
    join: { percent: (_held, arrived) => arrived },
    describe: ({ percent }) => ({ [t('Game speed')]: `${percent}%` }),
  },
);

/**
 * The Game speed row of Settings. Each choice slows the game by a step, down to half, and the next
 * restores it.
 *
 * A scene cannot see the setting: `loop.slomo` reads as you set it, and `Date.now()` slows with the
 * game. The setting goes into the player's progress file, but not into a replay or a film.
 */
export function gameSpeedRow(): MenuItem {
  const next = (percent: number): number => (percent - STEP < SLOWEST ? FULL : percent - STEP);
  return {
    label: t('Game speed'),
    value: () => `${setting.data.percent}%`,
    choose: () => setting.update((data) => (data.percent = next(data.percent))),
  };
}

/** Slows the game that is being played. A replay, and a scene that runs behind a menu, keep their speed. */
export function followGameSpeed(game: Phaser.Game): void {
  let { percent } = setting.data;
  setting.listeners.add(() => ({ percent } = setting.data));
  game.events.on(Phaser.Core.Events.PRE_STEP, () => {
    for (const run of RunDriver.of(game)) {
      const isPlayed = run === playedRun(game) && !Replayer.of(run.scene).playing;
      run.clock.speed = isPlayed ? percent / FULL : 1;
    }
  });
}
