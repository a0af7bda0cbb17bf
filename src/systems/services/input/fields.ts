// The page's own fields, such as an <input> laid over the canvas.
import type Phaser from 'phaser';
import { isOnStage } from './mouse';

const FIELDS = 'input, textarea, select, [contenteditable]:not([contenteditable="false"])';
// These write nothing, and a game may listen for them to close its field.
const CLOSING_KEYS = ['Enter', 'Escape', 'Tab'];

const isField = (target: unknown): target is HTMLElement =>
  target instanceof HTMLElement && target.closest(FIELDS) !== null;

/** Whether a key went down in a field, even one inside a custom element. */
export const isInField = (event: Event): boolean => isField(event.composedPath()[0]);

/** The field that has the keys, if one does. */
export function focusedField(): HTMLElement | undefined {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return isField(focused) ? focused : undefined;
}

/** What is typed in a field is not the game's, and a press on the game takes the keys back. */
export function shareKeysWithFields(game: Phaser.Game, signal: AbortSignal): void {
  // Phaser listens on the window, and would swallow each letter that the game has a key for.
  const keepInField = (event: KeyboardEvent): void => {
    if (isInField(event) && !CLOSING_KEYS.includes(event.key)) event.stopPropagation();
  };
  document.addEventListener('keydown', keepInField, { signal });
  // The browser would do this, but Phaser cancels the press.
  const takeKeysBack = (event: PointerEvent): void => {
    if (isOnStage(game, event)) focusedField()?.blur();
  };
  window.addEventListener('pointerdown', takeKeysBack, { capture: true, signal });
}
