export { bitmapLetters } from './bitmapLetters';
export {
  addButton,
  addHint,
  addText,
  css,
  fit,
  layoutOf,
  outline,
  paint,
  useLayout,
} from './layout';
export { lateScreen } from './lateScreen';
export { look, type Shape } from './look';
export { Menu } from './Menu';
export { labelWidth, type MenuColumn, type MenuItem } from './MenuView';
export { Overlay } from './Overlay';
export { Button, type ButtonOptions } from './parts/Button';
export { onClick } from './parts/click';
export { Focus, focusOf } from './parts/Focus';
export { focusable, type FocusOptions } from './parts/focusable';
export { Panel } from './parts/Panel';
export { boxOnCanvas, onCanvas } from './parts/places';
export { ScrollList, type ListOptions } from './parts/ScrollList';
export { TextField, type TextFieldOptions } from './parts/TextField';
export { tooltip } from './parts/tooltip';
export { usePixelLook } from './pixelArt/pixelLook';
export { ask, askToChoose, changeRows } from './question';
export { retranslate } from './retranslate';
export { leaveGuards, Screen } from './Screen';
export { leftStick, takesTaps } from './stick';
export { theme, useTheme, type NineSlice, type Theme, type ThemeChanges } from './theme';
export { touchCode } from './touchCode';
export { TouchControls } from './TouchControls';
