import type { FixedStepScene } from '../../engine/loop';
import type { AssetKey } from '../../engine/names';
import { openBox } from './conversation';
import { storiesOf } from './keeper';
import { Telling, type Ties } from './Telling';

/**
 * Where a conversation starts: the top of stories/village.ink is 'village', a knot is
 * 'village/smith', and a stitch is 'village/smith.sword'. Give this type to a map's `story` property.
 * A wrong key in a property of that name stops the build. A property of any other name gets a
 * warning if it names a knot that its story does not have.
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
 * These are the finer points of how ink behaves here.
 *
 * - **Endings.** A knot that runs out of text or choices ends the conversation. So does a tunnel,
 *   with a warning. Ink's warnings during play go to the browser's console, and the game goes on.
 * - **Speakers.** `Name: # portrait: KEY` is a speaker who says nothing. A choice has no speaker,
 *   so it is shown whole, with any colon. To name a speaker once the choice is taken, write
 *   `* [Hello.] Hero: Hello.`
 * - **Included files.** A file that is named by `INCLUDE` is part of that story, and has no keys of
 *   its own. Its name need not end in `.ink`. Stories share a `LIST`, or a `VAR` that holds a list
 *   or a divert, when they include the file that declares it.
 * - **Chance.** `RANDOM` and `{~a|b}` follow the run's seed, so they replay.
 * - **Decimals.** In ink, `7 / 2` is 3 and `7 / 2.0` is 3.5. If you declare `VAR price = 10.0`, a
 *   whole number that the game puts there is a decimal too.
 * - **Functions.** A story may call your function in a condition, a line, a tag, a string or a
 *   choice. If the game has no such function, the story's own function of that name is used. An
 *   item of a `LIST` arrives as its name, and several arrive as `"key, rope"`.
 * - **Glue.** A call runs after the player has read the line before it, unless glue (`<>`) may
 *   follow the call. That line cannot be finished without the call, so the call runs first.
 * - **Saves.** A save knows a choice by its knot and its `(label)`, or by its words if it has no
 *   label. If you change the first value of a `VAR`, the change reaches each saved game in which
 *   that variable has not been changed.
 * - **Translation.** A value in a line is translated too, if it has an entry of its own. Lines
 *   that are joined by glue or a divert are translated piece by piece.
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
