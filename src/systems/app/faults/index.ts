export { clearFault, showFaults } from './showFaults';
