import { runOf, type FixedStepScene, type Run } from '../../engine/loop';
import type { AnimationKey, ImageKey } from '../../services/assets';
import { translateAgain } from '../../services/words';

export interface Line {
  text: string;
  speaker?: string;
  /** The key of an image or an animation. */
  portrait?: string;
  choices?: string[];
  tags?: string[];
  /** It has been read already, and stays up beside its choices. */
  isOld?: boolean;
}

/** What the box shows. */
export interface Conversation {
  /** Goes to the first line, the next, or the one after a choice. False if there is none. */
  next(choice?: number): boolean;
  /** The present line, in the language of now. */
  line(): Line;
  onEnd?(): void;
}

export interface SayOptions {
  speaker?: string;
  portrait?: ImageKey | AnimationKey;
  onEnd?: () => void;
}

export const BOX = 'Dialogue';

/** For each run whose box is open, the scene under it, and the conversations that have not ended. */
export const talks = new WeakMap<Run, { under: FixedStepScene; queue: Conversation[] }>();

/** Pauses the scene, and shows each line in the dialogue box. */
export function say(
  scene: FixedStepScene,
  lines: string | string[],
  { speaker = '', portrait, onEnd }: SayOptions = {},
): void {
  const all = [lines].flat();
  let at = -1;
  openBox(scene, {
    next: () => ++at < all.length,
    line: () => ({ text: translateAgain(all[at]), speaker: translateAgain(speaker), portrait }),
    onEnd,
  });
}

/** If the box is open already, the conversation waits its turn. */
export function openBox(scene: FixedStepScene, conversation: Conversation): void {
  if (!scene.scene.get(BOX)) {
    throw new Error(`Add "${BOX}: DialogueScene" to the scenes in src/main.ts, after the HUD.`);
  }
  const { run } = scene.loop;
  const open = talks.get(run);
  if (open) return void open.queue.push(conversation);
  talks.set(run, { under: scene, queue: [conversation] });
  runOf(scene).act(() => scene.scene.pause().launch<string>(BOX));
}
