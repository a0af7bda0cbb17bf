import type Phaser from 'phaser';
import { css } from '../layout';
import { theme } from '../theme';
import { boxOnCanvas } from './places';
import type { Edit } from './Typing';

/** In CSS pixels. An iPhone zooms in on a field with smaller text. */
const LEAST_TEXT = 16;

/** A real <input> over a field while it is being edited. It brings the phone's keyboard, input methods and paste. */
export class PageInput {
  private readonly input = document.createElement('input');
  private readonly listening = new window.AbortController();

  constructor(
    private readonly field: Phaser.GameObjects.Container,
    { value, label, maxLength }: { value: string; label: string; maxLength: number },
    onEdit: (edit: Edit, text: string) => void,
  ) {
    const { input } = this;
    const { signal } = this.listening;
    Object.assign(input, {
      value,
      maxLength,
      placeholder: label,
      autocomplete: 'off',
      spellcheck: false,
    });
    input.setAttribute('aria-label', label);
    input.setAttribute('enterkeyhint', 'done');
    Object.assign(input.style, {
      position: 'fixed',
      boxSizing: 'border-box',
      textAlign: 'center',
      fontFamily: theme.font,
      fontWeight: theme.fontStyle,
      color: css(theme.color.text),
      background: css(theme.color.background),
      border: `2px solid ${css(theme.color.accent)}`,
      outline: 'none',
      userSelect: 'text',
      webkitUserSelect: 'text',
    });

    input.addEventListener('input', () => onEdit('change', input.value), { signal });
    input.addEventListener('blur', () => onEdit('leave', input.value), { signal });
    const onKey = (event: KeyboardEvent): void => {
      event.stopPropagation();
      // An input method has its own use for these keys, and the Enter that opened the field may still be held.
      if (event.isComposing || event.keyCode === 229 || event.repeat) return;
      if (event.key === 'Enter') onEdit('submit', input.value);
      if (event.key === 'Escape') onEdit('leave', input.value);
    };
    input.addEventListener('keydown', onKey, { signal });

    field.scene.game.canvas.after(input);
    this.place();
    input.focus({ preventScroll: true });
    input.select();
  }

  /** Lays it over its field, or just above an on-screen keyboard that would hide it there. */
  place(): void {
    const { game, scale } = this.field.scene;
    const canvas = game.canvas.getBoundingClientRect();
    const box = boxOnCanvas(this.field);
    const ratio = canvas.width / scale.width;
    const height = Math.max(box.height * ratio, 2 * LEAST_TEXT);
    const lowest = (window.visualViewport?.height ?? Infinity) - height;
    Object.assign(this.input.style, {
      left: `${canvas.left + box.x * ratio}px`,
      top: `${Math.min(canvas.top + box.y * ratio, lowest)}px`,
      width: `${box.width * ratio}px`,
      height: `${height}px`,
      fontSize: `${height / 2}px`,
      borderRadius: `${height / 5}px`,
    });
  }

  destroy(): void {
    this.listening.abort();
    this.input.remove();
  }
}
