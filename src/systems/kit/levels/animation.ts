import Phaser from 'phaser';
import type { Plan } from './plan';

/** Plays animated tiles on the scene's time, calling `show` whenever one changes frame. */
export function animateTiles(
  scene: Phaser.Scene,
  animations: Plan['animations'],
  show: (gid: number, frame: number) => void,
): void {
  const playing = Object.entries(animations).map(([gid, frames]) => ({
    gid: Number(gid),
    frames,
    shown: -1,
    leftMs: 0,
  }));
  const update = (_time: number, delta: number): void => {
    for (const tile of playing) {
      for (tile.leftMs -= delta; tile.leftMs <= 0;) {
        const frame = tile.frames[++tile.shown % tile.frames.length];
        tile.leftMs += frame.ms || Infinity; // as in Tiled, a frame of no duration stays
        show(tile.gid, frame.gid);
      }
    }
  };
  update(0, 0);
  const { UPDATE, SHUTDOWN } = Phaser.Scenes.Events;
  scene.events.on(UPDATE, update).once(SHUTDOWN, () => scene.events.off(UPDATE, update));
}
