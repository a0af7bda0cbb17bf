export { startDevTools } from './devTools';
