export { BOX, say, talks, type Line, type SayOptions } from './conversation';
export { DialogueScene } from './DialogueScene';
export type { CompiledStory } from './format';
export { giveFirstValues, storiesOf } from './keeper';
export { renameKnot, renameVariable } from './renames';
export { talk, type StoryKey, type TalkOptions } from './talk';
