import type Phaser from 'phaser';
import type { LevelObject } from '../levels';
import type { RoomScene } from './RoomScene';
import { Trigger } from './Trigger';

/**
 * Takes the player who walks into it to another room or place. Put it in the entity table of a
 * `RoomScene` as `door`, and give its object the property `to`, `place` or both.
 *
 * A player who arrives at a door is put a step in front of it, clear of any arch that is drawn over
 * it. If the door is open on several sides, the player comes out on a side that leads into the
 * room. Of those, it is the side that they were walking towards.
 */
export class Door extends Trigger {
  /** Makes the door for one of the level's objects. It throws if the object leads nowhere. */
  constructor(
    private readonly room: RoomScene,
    private readonly object: LevelObject,
  ) {
    super(room, object);
    room.destinationOf(object); // one that names nothing is refused now, and not when it is reached
  }

  /**
   * Leaves the room if `who` is the player. To lock a door, override this, and call
   * `super.onEnter(who)` once it is open.
   */
  protected onEnter(who: Phaser.GameObjects.GameObject): void {
    // A player who is in it from the first tick has arrived there, with no room to stand in front.
    if (who === this.room.player && this.room.loop.tick > 1) this.room.enter(this.object);
  }
}
