import type Phaser from 'phaser';

/** Whether an event is on the canvas, or on the bars beside it. */
export const isOnStage = (game: Phaser.Game, { target }: Event): boolean =>
  target instanceof Element && target.contains(game.canvas);

/** Phaser hears the mouse only over its canvas. This adds the bars beside it, and beyond a frame's edge. */
export function followMouse(game: Phaser.Game, signal: AbortSignal): void {
  const { mouse, mousePointer } = game.input;
  if (!mouse) return;
  // A frame whose mousedown is cancelled never hears of a release outside it.
  mouse.preventDefaultDown = false;

  const on = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ): void => window.addEventListener(type, listener, { capture: true, passive: false, signal });
  const isOnBars = (event: Event): boolean =>
    event.target !== game.canvas && isOnStage(game, event);
  const releaseOutside = (event: MouseEvent): void =>
    mouse.onMouseUpWindow(new MouseEvent('mouseup', event));

  on('pointerdown', (event) => {
    const isOurs = isOnStage(game, event);
    // It throws for a mouse that is locked, and for an event that a script has made.
    if (isOurs && event.isTrusted && event.pointerType !== 'touch' && !document.pointerLockElement)
      game.canvas.setPointerCapture(event.pointerId);
  });
  // A captured mouse seems to be on the canvas, wherever it is let go.
  on('mouseup', (event) => {
    const { target, clientX: x, clientY: y } = event;
    if (target !== game.canvas || mouse.locked) return;
    const { left, right, top, bottom } = game.canvas.getBoundingClientRect();
    if (x >= left && x <= right && y >= top && y <= bottom) return;
    event.preventDefault(); // so that Phaser leaves it
    releaseOutside(event);
  });
  on('mousemove', (event) => {
    // Where the release is lost all the same, the mouse tells as it comes back.
    if (event.buttons === 0 && mousePointer?.isDown) releaseOutside(event);
    if (isOnBars(event)) mouse.onMouseMove(event);
  });
  on('wheel', (event) => {
    if (!isOnBars(event)) return;
    mouse.onMouseWheel(event);
    if (mouse.preventDefaultWheel) event.preventDefault();
  });
}
