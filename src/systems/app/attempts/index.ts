export type { Attempt } from './attempt';
export { Sitting, type Playtest } from './Sitting';
export { textsIn } from './texts';
