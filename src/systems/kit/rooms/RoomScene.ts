import Phaser from 'phaser';
import { listen, runOf } from '../../engine/loop';
import { levelName, levelNames, warn } from '../../services/assets';
import { gameOptions } from '../../services/settings';
import {
  buildLevel,
  measure,
  playerStart,
  spawnEntities,
  useLevelBounds,
  type EntityTable,
  type LevelObject,
  type Spawned,
} from '../levels';
import { PlayScene, type Result } from '../play';
import { arrive, beyondEdge, type Arrival, type Destination } from './arrival';
import { Door } from './Door';
import { stepOutOfDoors } from './doorstep';

type Player = Phaser.Types.Physics.Arcade.SpriteWithDynamicBody;

interface RoomData extends Arrival {
  level?: string;
  startMs?: number;
  checkpoint?: Destination;
}

/**
 * The part of a `Journey` that a `RoomScene` uses. You need it only to write a journey of your own
 * kind.
 */
export interface Carrier {
  /**
   * A room calls this as it starts. It returns the start data without the journey's part, the
   * journey's time, and whether the journey goes on from the last room.
   */
  enter(scene: RoomScene, start: object): { data: object; ms: number; goesOn: boolean };
  /** The start data of the last save, or else of the run's start. */
  readonly restart: object;
}

/**
 * A PlayScene whose maps are rooms, joined by doors and edges.
 *
 * `enter` changes room with a fade. `this.scene.restart({ level })`, `this.loop.goTo` and `goOn`
 * change it with none. In each case the clock, the checkpoint and the journey go on. The clock
 * starts again only for a new try, or after a win.
 *
 * Two maps of a Tiled world share an edge if they are less than a tile apart. As in Tiled, a map's
 * own entry in the world wins over a pattern.
 */
export abstract class RoomScene extends PlayScene {
  /** The entity of the class `player`. `buildRoom` sets it. */
  player!: Player;
  /** Set this to your `Journey`, to carry hearts and items from room to room, and to save. */
  declare readonly journey?: Carrier;
  /**
   * Where the player starts again after `lose`. It is kept from room to room. With none, they start
   * where they entered this room.
   */
  checkpoint?: Destination;
  /** How long a room takes to fade out, and the next to fade in. */
  protected fadeMs = 200;
  private entrance!: Destination;
  private isFading = false;

  /** The start data that Restart uses, on the pause screen. With a journey, it leads to the last save. */
  get startData(): object {
    return this.journey?.restart ?? super.startData;
  }

  /** Changes room: fades out, and starts the room behind a door's object, or the one that is named, at `place`. */
  enter(to: LevelObject | string, place?: string): void {
    const destination =
      typeof to === 'string' ? { level: levelName(to), place } : this.destinationOf(to);
    if (!levelNames.includes(destination.level))
      throw new Error(`There is no room "${to}". There are: ${levelNames.join(', ')}.`);
    this.leaveFor(destination);
  }

  /** The room and the place that a door's object leads to. It throws if that is none. */
  destinationOf({ id, type }: LevelObject): Destination {
    const destination = this.level.doors[id];
    if (destination) return destination;
    throw new Error(
      `The ${type || 'object'} ${id} leads nowhere. It needs the class "door", and a property "to" that names a map.`,
    );
  }

  /** Ends this try, and soon calls `retry`. It does nothing while the room fades out. */
  lose(): void {
    if (!this.isFading) super.lose();
  }

  /** Call first in `create`. Builds the level and its entities, and puts the player where they arrive. */
  protected buildRoom<
    Table extends EntityTable<this> & Record<'player', EntityTable<this>[string]>,
  >(entities: Table): Spawned<Table> {
    const level = (this.level = buildLevel(this, this.levelName, gameOptions.METER));
    useLevelBounds(this, level);
    const made = spawnEntities<this, Table>(this, level, entities);
    const players = made.player as Player[];
    const { place, at, edge } = this.entrance;
    if (players.length === 0) {
      const start = place || at || edge ? level.freeSpot : playerStart(level, 'player');
      players.push(new entities.player(this, start as never) as Player);
    }
    this.player = players[0];
    if (typeof place === 'string' && !level.objects.some(({ name }) => name === place))
      warn(`Level "${level.name}" has no object named "${place}". Arriving at its start.`);
    const start = measure(this.player);
    arrive(level, this.player, this.entrance);
    if (runOf(this).features.doorsteps) {
      const doors = Object.values<unknown[]>(made)
        .flat()
        .filter((it) => it instanceof Door);
      stepOutOfDoors(level, this.player, doors, start, this.entrance.heading);
    }

    if (!runOf(this).features.bridgedGaps) {
      level.neighbours = level.neighbours.filter(({ isBridged }) => !isBridged);
    }
    listen(this, this.events, Phaser.Scenes.Events.POST_UPDATE, () => {
      const next = this.player.active && beyondEdge(level, this.player, this.loop.rate);
      if (next) this.leaveFor(next);
    });
    this.cameras.main.fadeIn(this.fadeMs);
    return made;
  }

  /** Starts a room, or this one again, with no fade. `create` gets the same data. */
  protected goOn<Data extends { level: string }>(data: Data): void {
    super.goOn({ checkpoint: this.checkpoint, ...data });
  }

  /** Starts again at the checkpoint, or where this room was entered. It takes nothing away. */
  protected retry(): void {
    this.goOn(this.checkpoint ?? this.entrance);
  }

  /** Opens the screen that follows a win. A journey has no next level, so it goes to `Ending`. */
  protected showResult(result: Result): void {
    if (!this.journey) super.showResult(result);
    else this.scene.start<string>('Ending', { ms: result.ms });
  }

  /** @internal */
  protected setUpLevel(given: object): boolean {
    const journey = this.journey?.enter(this, given);
    const data: RoomData = (this.sys.settings.data = journey?.data ?? given);
    const hasClock = super.setUpLevel(data, journey?.ms);
    const goesOn = journey ? journey.goesOn && runOf(this).features.carriedClock : hasClock;
    const { place, at, edge, velocity, heading, savedOn } = data;
    this.entrance = { level: this.levelName, place, at, edge, velocity, heading, savedOn };
    if (!goesOn) this.checkpoint = data.checkpoint;
    this.isFading = false;
    return goesOn;
  }

  private leaveFor(destination: Destination): void {
    if (this.isFading || this.outcome !== 'playing') return;
    this.isFading = true;
    const { x, y } = this.player.body.newVelocity;
    const next = { ...destination, heading: { x, y } };
    this.physics.pause();
    this.player.body.enable = false; // so that nothing touches the player meanwhile
    this.cameras.main.fade(this.fadeMs, 0, 0, 0, true);
    this.time.delayedCall(this.fadeMs, () => this.outcome === 'playing' && this.goOn(next));
  }
}
