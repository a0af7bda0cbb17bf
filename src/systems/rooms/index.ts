export { Door } from './Door';
export { sortByFeet } from './feet';
export { RoomScene } from './RoomScene';
export { Trigger } from './Trigger';
