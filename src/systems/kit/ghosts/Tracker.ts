import type Phaser from 'phaser';
import { gameOptions } from '../../services/settings';
import type { Look, Trail } from './trail';

/** What a scene's `player` must have. With no texture, its ghost is a box. */
export type Player = Phaser.GameObjects.GameObject &
  Pick<Phaser.GameObjects.Image, 'x' | 'y'> &
  Partial<Phaser.GameObjects.Image>;

const STEP_MS = 50;
// Half an hour, which takes about half a megabyte of storage. A longer run's ghost ends there.
const MOST_POSES = 36_000;

/** Notes down the trail of one try at a level, through all of its rooms. */
export class Tracker {
  readonly trail: Trail & { looks: Look[]; changes: [number, number][] };
  /** The try has ended in a win, at `trail.ms`. */
  isWon = false;
  private readonly indexes = new Map<string, number>();

  constructor(
    readonly level: string,
    levelHash: string,
  ) {
    this.trail = {
      levelHash,
      ms: 0,
      score: undefined,
      poses: [],
      stepMs: STEP_MS,
      looks: [],
      changes: [],
    };
  }

  /** Call after each tick, with the level's clock and the version of the room. */
  note(ms: number, room: string, player: Player): void {
    const { poses, changes } = this.trail;
    this.trail.ms = ms;
    if (poses.length >= MOST_POSES) return;
    const [x, y] = [player.x, player.y].map((it) => Math.round((100 * it) / gameOptions.METER));
    // A room begins at the moment that the last one ended, and that moment's pose is the new room's.
    if ((poses.length - 1) * STEP_MS > ms - 1) poses.pop();
    while (poses.length * STEP_MS <= ms + 1) poses.push([x, y, Math.round(player.angle ?? 0)]);

    const index =
      player.scene && player.visible !== false ? this.indexOf(lookOf(room, player)) : -1;
    if (index !== changes.at(-1)?.[1]) changes.push([Math.floor(ms), index]);
  }

  private indexOf(look: Look): number {
    const key = look.join();
    if (!this.indexes.has(key)) this.indexes.set(key, this.trail.looks.push(look) - 1);
    return this.indexes.get(key)!;
  }
}

/** A game may turn its player round by a flip, or by a scale below 0. */
function lookOf(room: string, player: Player): Look {
  const { texture, frame, flipX = false, flipY = false, scaleX = 1, scaleY = 1 } = player;
  return [
    room,
    texture?.key ?? '',
    `${frame?.name ?? ''}`,
    flipX !== scaleX < 0,
    flipY !== scaleY < 0,
  ];
}
