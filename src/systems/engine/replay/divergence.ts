import Phaser from 'phaser';
import { CHECK_EVERY } from './format';
import { isSameLevel } from './levelVersion';
import { changedVariables, KEPT_OUTSIDE } from './rules';
import type { Session } from './Session';

/** Says where a playback has left its recording, and what may have caused it. */
export function describeDivergence({ played, run, transcript, leftovers }: Session): string {
  const { tick, replay } = played!;
  const recorded = replay.version === 1 ? undefined : replay;
  const from = Math.max(Math.ceil(tick / CHECK_EVERY) - 1, 0) * CHECK_EVERY;
  const sentences = [`Diverged between ticks ${from} and ${tick}.`];

  const isSame = isSameLevel(replay.levelHash, transcript.levelHash);
  const level = run.joined > run.drivers.length ? 'first level' : 'level';
  sentences.push(`The ${level} has ${isSame ? 'not changed' : 'changed'} since it was recorded.`);

  const phaser = recorded?.phaser ?? '3.90.0';
  if (phaser !== Phaser.VERSION)
    sentences.push(`It is from Phaser ${phaser}, and this is ${Phaser.VERSION}.`);

  const suspects = new Set([
    ...(recorded?.kept ?? []),
    ...changedVariables(),
    ...leftovers.staleListeners,
  ]);
  if (isSame && suspects.size > 0)
    sentences.push(`These outlive a run: ${[...suspects].join('; ')}.`, KEPT_OUTSIDE);
  return sentences.join(' ');
}
