export { addButton, addHint, addText, css, outline, paint, useLayout } from './layout';
export { Menu } from './Menu';
export type { MenuItem } from './MenuView';
export { Overlay } from './Overlay';
export { Screen } from './Screen';
export { theme } from './theme';
export { TouchControls } from './TouchControls';
