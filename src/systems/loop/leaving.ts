import type Phaser from 'phaser';
import { queuedOperations } from './internals';

const ENDINGS = ['start', 'stop', 'pause', 'sleep', 'switch', 'remove'];

/** Whether a scene has been told to stop, restart, pause or sleep, which waits for the next frame. */
export function isLeaving(scene: Phaser.Scene): boolean {
  const queue = queuedOperations(scene.sys.game.scene);
  for (let i = 0; i < queue.length; i++) {
    const { op, keyA } = queue[i];
    if ((keyA === scene.sys.settings.key || keyA === scene) && ENDINGS.includes(op)) return true;
  }
  return false;
}
