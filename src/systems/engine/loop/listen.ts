import Phaser from 'phaser';

const { SHUTDOWN, DESTROY } = Phaser.Scenes.Events;

/**
 * Adds a listener to any emitter, and removes it when the scene stops. Without that, a scene would
 * add one more at each restart.
 */
export function listen<Args extends unknown[]>(
  scene: Phaser.Scene,
  emitter: Phaser.Events.EventEmitter,
  event: string | symbol,
  listener: (...args: Args) => unknown,
): void {
  const { events } = scene.sys;
  const stop = (): void => {
    emitter.off(event, listener);
    events.off(SHUTDOWN, stop).off(DESTROY, stop);
  };
  emitter.on(event, listener);
  events.on(SHUTDOWN, stop).on(DESTROY, stop);
}
