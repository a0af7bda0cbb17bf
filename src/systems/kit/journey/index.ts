export { Journey, type JourneyOptions } from './Journey';
