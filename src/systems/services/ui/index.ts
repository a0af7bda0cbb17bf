export { bitmapLetters } from './bitmapLetters';
export {
  addButton,
  addHint,
  addText,
  css,
  fit,
  layoutOf,
  onClick,
  outline,
  paint,
  useLayout,
} from './layout';
export { Menu } from './Menu';
export { labelWidth, type MenuItem } from './MenuView';
export { Overlay } from './Overlay';
export { ask, askToChoose, changeRows } from './question';
export { retranslate } from './retranslate';
export { leaveGuards, Screen } from './Screen';
export { theme, useTheme, type Theme, type ThemeChanges } from './theme';
export { leftStick, takesTaps, TouchControls } from './TouchControls';
