import type Phaser from 'phaser';
import type { LevelObject } from '../levels';
import type { RoomScene } from './RoomScene';
import { Trigger } from './Trigger';

/** Takes the player who walks into it to the room and place that it names. */
export class Door extends Trigger {
  constructor(
    private readonly room: RoomScene,
    private readonly object: LevelObject,
  ) {
    super(room, object);
    room.destinationOf(object); // one that names nothing is refused now, and not when it is reached
  }

  protected onEnter(who: Phaser.GameObjects.GameObject): void {
    // A player who is in it from the first tick has come out of it.
    if (who === this.room.player && this.room.loop.tick > 1) this.room.enter(this.object);
  }
}
