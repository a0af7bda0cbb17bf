export type { ActionConfig } from './actions';
export { gameOptions, useOptions, type Choices, type Config } from './options';
export { meritOf, scoreOf } from './score';
