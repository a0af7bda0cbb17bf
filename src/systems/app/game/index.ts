export { addLoadingBar, leaveBoot } from './boot';
export { createGame, launcher } from './createGame';
export type { Parts } from './parts';
