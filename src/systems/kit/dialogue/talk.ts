import type { FixedStepScene } from '../../engine/loop';
import type { AssetKey } from '../../engine/names';
import { openBox } from './conversation';
import { storiesOf } from './keeper';
import { Telling, type Ties } from './Telling';

/**
 * Where a conversation starts: the top of stories/village.ink is 'village', a knot is
 * 'village/smith', and a stitch is 'village/smith.sword'. Give this type to a map's `story` property.
 */
export type StoryKey = AssetKey<'Story'>;

/** The options of `talk`. */
export interface TalkOptions extends Ties {
  /** Called once, when this conversation is over. It may open another pop-up, or change the scene. */
  onEnd?: () => void;
}

/**
 * Pauses the scene, and plays an ink story from public/assets/stories in the dialogue box. If the
 * box is open already, the story waits its turn. The game needs `Dialogue: DialogueScene` among its scenes.
 *
 * @example
 * ```ts adventure in GameScene
 * talk(this, 'quest/maren', { onEnd: () => this.win() });
 * ```
 */
export function talk(scene: FixedStepScene, key: StoryKey, options: TalkOptions = {}): void {
  const places = storiesOf(scene).flatMap(([name, story]) =>
    story.starts.map((start) => ({ story, start, key: start ? `${name}/${start}` : name })),
  );
  const place = places.find((place) => place.key === key);
  if (!place) {
    const known = places.map(({ key }) => key).join(', ') || 'none';
    throw new Error(`There is no story "${key}" in public/assets/stories. There are: ${known}.`);
  }
  const telling = new Telling(scene, place.story, place.start, options);
  openBox(scene, Object.assign(telling, { onEnd: options.onEnd }));
}
