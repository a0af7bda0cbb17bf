import { hooks } from './hooks';
import { wrap } from './wrap';

/** Phaser drops the promise, so a refusal would be taken for the game's own exception. */
export function patchFullscreen(): void {
  if (!('requestFullscreen' in Element.prototype)) return; // as on an iPhone
  wrap(Element.prototype, 'requestFullscreen', (_element, request) => {
    const asked = request() as Promise<void>;
    if (hooks.fullscreenRefused) asked.catch(hooks.fullscreenRefused);
    return asked;
  });
}
