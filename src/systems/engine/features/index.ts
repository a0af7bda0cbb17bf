export { featuresOf, LATEST_FORMAT, type Features } from './features';
