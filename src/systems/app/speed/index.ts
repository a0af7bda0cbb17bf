export { followGameSpeed, gameSpeedRow } from './gameSpeed';
