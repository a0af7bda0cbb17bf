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
export { bitmapLetters } from './bitmapLetters';
export { Menu } from './Menu';
export type { MenuItem } from './MenuView';
export { Overlay } from './Overlay';
export { progressRows } from './progressRows';
export { Screen } from './Screen';
export { theme, type Theme } from './theme';
