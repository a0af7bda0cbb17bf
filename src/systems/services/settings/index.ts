export type { ActionConfig } from './actions';
export { gameOptions, type Choices, type Config } from './options';
