export { downloadReplay } from './downloadReplay';
export { clearFault, showFaults } from './showFaults';
