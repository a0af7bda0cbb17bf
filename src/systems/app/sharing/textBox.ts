import Phaser from 'phaser';
import { listen } from '../../engine/loop';
import { boxOnCanvas, css, theme } from '../../services/ui';

/** In CSS pixels. An iPhone zooms in on a field with smaller text. */
const TEXT_SIZE = 16;

/** Lays a real <textarea> over a screen until that stops, since only there can text be selected and pasted. */
export function addTextBox(
  scene: Phaser.Scene,
  top: number,
  height: number,
  label: string,
): HTMLTextAreaElement {
  const box = Object.assign(document.createElement('textarea'), { spellcheck: false, dir: 'auto' });
  box.setAttribute('aria-label', label);
  Object.assign(box.style, {
    position: 'fixed',
    boxSizing: 'border-box',
    resize: 'none',
    padding: '0.5em',
    font: `${TEXT_SIZE}px system-ui, sans-serif`,
    color: css(theme.color.text),
    background: css(theme.color.panel),
    border: `2px solid ${css(theme.color.line)}`,
    outlineColor: css(theme.color.accent),
    overflowWrap: 'anywhere',
  });
  // These keys leave the box for the screen's menu.
  box.addEventListener('keydown', (event) => {
    if (!['Escape', 'Enter'].includes(event.key)) return;
    event.preventDefault();
    box.blur();
  });

  const place = scene.add.container(0, top + height / 2).setSize(theme.row.width, height);
  listen(scene, scene.game.events, Phaser.Core.Events.POST_RENDER, () => {
    const canvas = scene.game.canvas.getBoundingClientRect();
    const ratio = canvas.width / scene.scale.width;
    const shown = boxOnCanvas(place);
    Object.assign(box.style, {
      left: `${canvas.left + shown.x * ratio}px`,
      top: `${canvas.top + shown.y * ratio}px`,
      width: `${shown.width * ratio}px`,
      height: `${shown.height * ratio}px`,
    });
  });
  place.once(Phaser.GameObjects.Events.DESTROY, () => box.remove());
  scene.game.canvas.after(box);
  return box;
}
