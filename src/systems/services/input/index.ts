export { Actions, type ActionReader } from './Actions';
export { stickLevels } from './axes';
export { MENU_BINDINGS, type Bindings, type Device, type MenuAction } from './bindings';
export { Controls } from './Controls';
export { focusedField } from './fields';
export { nameOf } from './names';
export { actionOf, forEachPlayer, playerOf } from './players';
export { rebind, refusal } from './rebind';
