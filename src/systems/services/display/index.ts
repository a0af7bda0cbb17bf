export { paintBars } from './bars';
export { drawAtDisplayPixels, type PixelOptions } from './pixels';
