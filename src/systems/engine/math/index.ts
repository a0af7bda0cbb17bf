export { installPortableMath } from './install';
