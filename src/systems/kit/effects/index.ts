export { burst, type BurstOptions } from './burst';
export { fadeIn, fadeOut, type FadeOptions } from './fades';
export { fadeTo } from './fadeTo';
export { flash, type FlashOptions } from './flash';
export { floatText, type FloatTextOptions } from './floatText';
export { shake, type ShakeOptions } from './shake';
export { Show } from './Show';
export { squash, type SquashOptions } from './squash';
export { tween, wait } from './waits';
