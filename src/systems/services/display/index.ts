export { drawAtDisplayPixels, type PixelOptions } from './pixels';
