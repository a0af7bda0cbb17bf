export { say, type Conversation, type Line, type SayOptions } from './conversation';
export { DialogueScene } from './DialogueScene';
export { talk, type StoryKey, type TalkOptions } from './talk';
