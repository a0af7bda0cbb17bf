export { Actions, type ActionReader, type InputFrame } from './Actions';
export { rebind, refusal, type Bindings, type Device, type MenuAction } from './bindings';
export { Controls } from './Controls';
export { stickLevels } from './axes';
export type { ActionConfig } from './names';
export { actionOf, playerOf } from './players';
