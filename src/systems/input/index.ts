export { Actions, type InputFrame } from './Actions';
export { rebind, type Bindings, type Device, type MenuAction } from './bindings';
export { Controls } from './Controls';
export { stickLevels } from './gamepad';
export type { ActionConfig } from './names';
