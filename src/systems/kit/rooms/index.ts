export type { Destination } from './arrival';
export { Door } from './Door';
export { sortByFeet } from './feet';
export { RoomScene, type Carrier } from './RoomScene';
export { Trigger } from './Trigger';
