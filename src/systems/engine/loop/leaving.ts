import type Phaser from 'phaser';
import { queuedOperations } from '../patches';

const ENDINGS = ['start', 'stop', 'pause', 'sleep', 'switch', 'remove'];

/** Whether a scene has been told to stop, restart, pause or sleep, which waits for the next frame. */
export function isLeaving(scene: Phaser.Scene): boolean {
  return queuedOperations(scene.sys.game.scene).some(
    ({ op, keyA }) => (keyA === scene.sys.settings.key || keyA === scene) && ENDINGS.includes(op),
  );
}
