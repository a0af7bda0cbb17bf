export { addButton, addHint, addText, outline, paint, useLayout } from './layout';
export { Menu, type MenuItem } from './Menu';
export { Screen } from './Screen';
export { theme } from './theme';
export { TouchControls } from './TouchControls';
