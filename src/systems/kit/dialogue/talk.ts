import type { FixedStepScene } from '../../engine/loop';
import type { AssetKey } from '../../engine/names';
import { openBox } from './conversation';
import { STORY_PREFIX, type CompiledStory } from './format';
import { Telling, type Ties } from './Telling';

export type StoryKey = AssetKey<'Story'>;

export interface TalkOptions extends Ties {
  onEnd?: () => void;
}

/** Pauses the scene, and plays a story in the dialogue box: 'village', or its knot 'village/elder'. */
export function talk(scene: FixedStepScene, key: StoryKey, options: TalkOptions = {}): void {
  const { json } = scene.cache;
  const places = json.getKeys().flatMap((held) => {
    if (!held.startsWith(STORY_PREFIX)) return [];
    const [story, name]: [CompiledStory, string] = [
      json.get(held),
      held.slice(STORY_PREFIX.length),
    ];
    return story.starts.map((start) => ({ story, start, key: start ? `${name}/${start}` : name }));
  });
  const place = places.find((place) => place.key === key);
  if (!place) {
    const known = places.map(({ key }) => key).join(', ') || 'none';
    throw new Error(`There is no story "${key}" in public/assets/stories. There are: ${known}.`);
  }
  const telling = new Telling(scene, place.story, place.start, options);
  openBox(scene, Object.assign(telling, { onEnd: options.onEnd }));
}
