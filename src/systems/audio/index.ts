export { Mixer } from './Mixer';
