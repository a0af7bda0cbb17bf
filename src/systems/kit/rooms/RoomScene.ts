import Phaser from 'phaser';
import { listen, runOf } from '../../engine/loop';
import { levelName, levelNames, warn } from '../../services/assets';
import { gameOptions } from '../../services/settings';
import {
  buildLevel,
  playerStart,
  spawnEntities,
  useLevelBounds,
  type EntityTable,
  type LevelObject,
  type Spawned,
} from '../levels';
import { PlayScene, type Result } from '../play';
import { arrive, beyondEdge, type Arrival, type Destination } from './arrival';

type Player = Phaser.Types.Physics.Arcade.SpriteWithDynamicBody;

interface RoomData extends Arrival {
  level?: string;
  startMs?: number;
  checkpoint?: Destination;
}

/** What a room asks of a Journey. */
export interface Carrier {
  /** Returns the start data, with the room that a new journey starts in. */
  enter(scene: RoomScene, data: object): object;
  /** Start data that holds the journey as it is now. */
  carried(): object;
  /** Start data for the last save, or else for the run's start. */
  readonly restart: object;
}

/** A PlayScene whose maps are joined by doors and edges. */
export abstract class RoomScene extends PlayScene {
  player!: Player;
  /** What is carried from room to room, and saved. */
  declare readonly journey?: Carrier;
  /** Where `lose` leads. With none, it is where this room was entered. */
  checkpoint?: Destination;
  /** How long a room takes to fade out, and the next to fade in. */
  protected fadeMs = 200;
  private entrance!: Destination;
  private isFading = false;

  get startData(): object {
    return this.journey?.restart ?? super.startData;
  }

  init(given: object): void {
    const data: RoomData = this.journey?.enter(this, given) ?? given;
    super.init(data);
    const { place, at, edge, velocity } = data;
    this.entrance = { level: this.levelName, place, at, edge, velocity };
    this.checkpoint = data.checkpoint;
    this.isFading = false;
  }

  /** Fades out, and starts the room behind a door, or the one that is named. */
  enter(to: LevelObject | string, place?: string): void {
    const destination =
      typeof to === 'string' ? { level: levelName(to), place } : this.destinationOf(to);
    if (!levelNames.includes(destination.level))
      throw new Error(`There is no room "${to}". There are: ${levelNames.join(', ')}.`);
    this.leaveFor(destination);
  }

  destinationOf({ id, type }: LevelObject): Destination {
    const destination = this.level.doors[id];
    if (destination) return destination;
    throw new Error(
      `The ${type || 'object'} ${id} leads nowhere. It needs the class "door", and a property "to" that names a map.`,
    );
  }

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
    arrive(level, this.player, this.entrance);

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

  protected goOn<Data extends { level: string }>(data: Data): void {
    super.goOn({ checkpoint: this.checkpoint, ...this.journey?.carried(), ...data });
  }

  protected retry(): void {
    this.goOn(this.checkpoint ?? this.entrance);
  }

  /** A journey has no next level. */
  protected showResult(result: Result): void {
    if (!this.journey) super.showResult(result);
    else this.scene.start<string>('Ending');
  }

  private leaveFor(destination: Destination): void {
    if (this.isFading || this.outcome !== 'playing') return;
    this.isFading = true;
    this.physics.pause();
    this.player.body.enable = false; // so that nothing touches the player meanwhile
    this.cameras.main.fade(this.fadeMs, 0, 0, 0, true);
    this.time.delayedCall(this.fadeMs, () => this.outcome === 'playing' && this.goOn(destination));
  }
}
