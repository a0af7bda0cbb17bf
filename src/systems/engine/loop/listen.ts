import Phaser from 'phaser';

const { SHUTDOWN, DESTROY } = Phaser.Scenes.Events;

/** Listens until the scene stops. Left alone, most listeners outlive it and pile up at restarts. */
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
