// What only a touch screen needs. Other devices never fetch it.
export { TouchControls } from './TouchControls';
export { TurnNotice } from './TurnNotice';
