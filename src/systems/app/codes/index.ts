export { readCode, readRecording, writeCode, type Shared } from './code';
export { findCodes, type Found } from './letters';
export { hasGamesRate, isOfOlderLevel, levelOfRun, whyUnsafe } from './refusals';
export { Visit } from './Visit';
