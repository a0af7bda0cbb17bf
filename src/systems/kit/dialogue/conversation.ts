import { runOf, type FixedStepScene, type Run } from '../../engine/loop';
import type { AnimationKey, ImageKey } from '../../services/assets';
import { translateAgain } from '../../services/words';
import { buttonsPressedIn } from './buttons';

/** One line of a conversation, as `DialogueScene.line` holds it and `onLine` is given it. */
export interface Line {
  /** What is said, in the player's language and without the speaker. It may be empty. */
  text: string;
  /** The name on the box, in the player's language. Narration has none. */
  speaker?: string;
  /** The key of the image or the animation that is shown beside the text. */
  portrait?: string;
  /** The words of each choice that is on offer after this line. */
  choices?: string[];
  /** The tags of each of `choices`, in the same order: `+ [Jump # danger]` has `['danger']`. */
  choiceTags?: string[][];
  /** The story's tags for this line, each without its `#`, such as `'sound: gate'`. */
  tags?: string[];
  /** True if the line has been read already, and only stays up beside new choices. */
  isOld?: boolean;
}

/** What the box shows. */
export interface Conversation {
  /** Goes to the first line, the next, or the one after a choice. False if there is none. */
  next(choice?: number): boolean;
  /** The present line, in the language of now. */
  line(): Line;
  /** Tags that the last `next` came upon, and that no text followed. */
  looseTags?: string[];
  onEnd?(): void;
}

/** The options of `say`. They hold for all of its lines. */
export interface SayOptions {
  /** The name to show on the box. Pass it through `t` to have it translated. */
  speaker?: string;
  /** The key of an image or an animation to show beside the text. */
  portrait?: ImageKey | AnimationKey;
  /** Called once, after the last line. It may open another pop-up, or change the scene. */
  onEnd?: () => void;
}

/** The key of the dialogue box's scene. */
export const BOX = 'Dialogue';

interface OpenBox {
  /** The scene that is paused under it. */
  under: FixedStepScene;
  /** The conversations that have not ended. */
  queue: Conversation[];
  /** The game's actions that were pressed as it opened. */
  openedBy: string[];
}

/** The box of each run in which it is open. */
export const talks = new WeakMap<Run, OpenBox>();

/**
 * Pauses the scene, and shows each line in the dialogue box. If the box is open already, the lines
 * wait their turn. The game needs `Dialogue: DialogueScene` among its scenes.
 *
 * @example
 * ```ts in GameScene
 * say(this, [t('Hoo.'), t('Mind the gap.')], { speaker: t('Owl') });
 * ```
 */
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
  // A paused scene still holds the presses of its last tick.
  const openedBy = scene.sys.isActive() ? buttonsPressedIn(scene) : [];
  talks.set(run, { under: scene, queue: [conversation], openedBy });
  runOf(scene).act(() => scene.scene.pause().launch<string>(BOX));
}
