import Phaser from 'phaser';
import { CHECK_EVERY } from './format';
import { isSameLevel } from './levelVersion';
import { changedVariables, KEPT_OUTSIDE } from './rules';
import type { Session } from './Session';
import { describeTuning } from './tuning';

/** Says where a playback has left its recording. The dev server and playtests also say why. */
export function describeDivergence(session: Session): string {
  const { tick, replay } = session.played!;
  const passed = replay.checksums.slice(0, Math.max(Math.ceil(tick / CHECK_EVERY) - 1, 0));
  const from = (passed.findLastIndex(Boolean) + 1) * CHECK_EVERY;
  const causes = import.meta.env?.DEV === false ? [] : likelyCauses(session);
  return [`Diverged between ticks ${from} and ${tick}.`, ...causes].join(' ');
}

function likelyCauses(session: Session): string[] {
  const { played, unrecorded } = session;
  const { replay } = played!;
  const recorded = replay.version === 1 ? undefined : replay;
  const { hasChanged, sentence } = compareLevels(session);
  const retuned = import.meta.env?.DEV ? describeTuning(session.run, replay) : [];
  const sentences = [sentence, ...retuned];

  const phaser = recorded?.phaser ?? '3.90.0';
  if (phaser !== Phaser.VERSION)
    sentences.push(`It is from Phaser ${phaser}, and this is ${Phaser.VERSION}.`);

  const suspects = new Set([...(recorded?.kept ?? []), ...changedVariables(), ...unrecorded]);
  if (!hasChanged && retuned.length === 0 && suspects.size > 0)
    sentences.push(`These outlive a run: ${[...suspects].join('; ')}.`, KEPT_OUTSIDE);
  return sentences;
}

/** Only the levels that the playback has entered so far can be the cause. */
function compareLevels({ played, transcript }: Session): { hasChanged: boolean; sentence: string } {
  const { replay } = played!;
  const isFirstSame = isSameLevel(replay.levelHash, transcript.levelHash);
  if (transcript.levels.size <= 1) {
    const sentence = `The level has ${isFirstSame ? 'not changed' : 'changed'} since it was recorded.`;
    return { hasChanged: !isFirstSame, sentence };
  }

  const versions = new Map(replay.version === 1 ? [] : replay.levels);
  const [first] = transcript.levels.keys();
  versions.set(first, replay.levelHash);
  const changed = [...transcript.levels]
    .filter(([name, version]) => !isSameLevel(versions.get(name) ?? version, version))
    .map(([name]) => `The room "${name}" has changed since it was recorded.`);
  if (changed.length > 0) return { hasChanged: true, sentence: changed.join(' ') };

  const unknown = [...transcript.levels.keys()].filter((name) => !versions.has(name));
  const sentence =
    unknown.length > 0
      ? `The replay does not say whether these rooms have changed: ${unknown.join(', ')}.`
      : 'The rooms have not changed since it was recorded.';
  return { hasChanged: false, sentence };
}
