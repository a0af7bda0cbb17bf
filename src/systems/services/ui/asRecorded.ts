import type Phaser from 'phaser';
import { FixedStepScene } from '../../engine/loop';
import { sessionInside } from '../../engine/replay';

/** In a run, notes the answer for its replay. A replay from before the question was asked says no. */
export function asRecorded(scene: Phaser.Scene, question: string, answer: boolean): boolean {
  const session = scene instanceof FixedStepScene ? sessionInside() : undefined;
  if (!session) return answer;
  return session.observed.read(question, answer && !session.playback ? 'yes' : '') === 'yes';
}

/** In a run, notes a text for its replay. In a replay, gives the text that was noted. */
export function recordedText(scene: Phaser.Scene, question: string, answer: string): string {
  const session = scene instanceof FixedStepScene ? sessionInside() : undefined;
  return session?.observed.read(question, answer) ?? answer;
}
