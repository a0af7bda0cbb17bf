import { hooks } from './hooks';
import { wrap } from './wrap';

/**
 * Catches the browser's refusal of fullscreen. Phaser ignores that promise, so a refusal would look
 * like a crash of the game's.
 */
export function patchFullscreen(): void {
  if (!('requestFullscreen' in Element.prototype)) return; // as on an iPhone
  wrap(Element.prototype, 'requestFullscreen', (_element, request) => {
    const asked = request() as Promise<void>;
    if (hooks.fullscreenRefused) asked.catch(hooks.fullscreenRefused);
    return asked;
  });
}
