import type Phaser from 'phaser';
import type { Run } from '../../engine/loop';
import { replayed } from '../../engine/replay';
import { levelName, levelNames } from '../../services/assets';
import { gameOptions } from '../../services/settings';
import {
  Format,
  saves,
  Store,
  type Data,
  type Fields,
  type Migration,
} from '../../services/storage';
import type { MenuItem } from '../../services/ui';
import { formatTime, t, titleOf } from '../../services/words';
import { giveFirstValues, storiesOf } from '../dialogue';
import type { LevelObject } from '../levels';
import type { Carrier, RoomScene } from '../rooms';
import { journeyRows } from './menu';
import { followRooms, presentRooms, RECORD, type JourneyRecord } from './record';

export interface JourneyOptions<Own> {
  /** The room that a new game starts in. The default is the first level. */
  start?: string;
  /** How many saves the player may keep. The default is 1. */
  slots?: number;
  /** To rename or reshape a field after release, add a step here. Never remove one. */
  migrations?: Migration[];
  /** What the menu says of a save. The default is its room's title and its time. */
  describe?(data: Own, room: string): string;
}

type Stored = { journey: typeof RECORD };

/** A journey's part of a scene's start data. */
interface Start {
  level?: string;
  slot?: number;
  /** All that is carried, as it is stored. With none, it is a new game. */
  saved?: string;
  /** Laid over that, as a playtest may want. */
  carry?: object;
  flags?: JourneyRecord['flags'];
}

/** What a game carries from room to room, and saves in mid-play. Fields are as a save's. */
export class Journey<Own extends Fields> implements Carrier {
  restart: object = {};
  private readonly format: Format<Stored>;
  private readonly stores: Store<Stored>[];
  private now?: { scene: RoomScene; run: Run; slot: number; data: object; record: JourneyRecord };

  constructor(
    fields: Own,
    private readonly options: JourneyOptions<Data<Own>> = {},
  ) {
    const { slots = 1, migrations = [] } = options;
    replayed.add(this);
    if ('journey' in fields) throw new Error('The field "journey" is Tickstart\'s. Rename yours.');
    if (!Number.isInteger(slots) || slots < 1 || slots > 99)
      throw new RangeError(`A journey has from 1 to 99 slots, not ${slots}.`);
    // A step sees the game's own fields, and so cannot lose the rest.
    const steps = migrations.map((step): Migration => ({ journey, ...own }) => ({
      ...step(own),
      journey,
    }));
    const all = { ...fields, journey: RECORD };
    this.format = new Format<Stored>(all, steps);
    this.stores = Array.from(
      { length: slots },
      (_, n) => new Store<Stored>(saves, `journey-${n + 1}`, all, steps),
    );
  }

  /** The game's own fields. Change them as you would any object. */
  get data(): Data<Own> {
    return this.playing.data as Data<Own>;
  }

  /** Values that need no declaring. Stories read and set these. */
  get flags(): JourneyRecord['flags'] {
    return this.playing.record.flags;
  }

  /** How far each story has come. */
  get stories(): JourneyRecord['stories'] {
    return this.playing.record.stories;
  }

  /** Notes an object of this room, such as a chest that has been opened. */
  remember(object: LevelObject): void {
    this.forget(object);
    this.remembered.push(this.keyOf(object));
  }

  remembers(object: LevelObject): boolean {
    return this.remembered.includes(this.keyOf(object));
  }

  forget(object: LevelObject): void {
    const index = this.remembered.indexOf(this.keyOf(object));
    if (index >= 0) this.remembered.splice(index, 1);
  }

  /** Saves the room, where the player stands or else a named `place`, and all that is carried. */
  save(place?: string): void {
    const { scene, slot, data, record } = this.playing;
    const { level, player, elapsedMs: ms } = scene;
    if (place !== undefined && !level.objects.some(({ name }) => name === place))
      throw new Error(`Level "${level.name}" has no object named "${place}" to save at.`);
    const spot = { x: player.x / gameOptions.METER, y: player.y / gameOptions.METER };
    const journey = {
      ...record,
      room: level.name,
      place: place ?? spot,
      ms,
      rooms: presentRooms(),
    };
    const whole = this.format.check({ ...data, journey });
    this.storeOf(slot).update((stored) => {
      for (const field in stored) Reflect.deleteProperty(stored, field);
      Object.assign(stored, whole);
    });
    this.restart = this.resume(slot, whole);
  }

  /** The start data that continues from a slot, if it has a save. */
  saved(slot = 1): object | undefined {
    const stored = this.storeOf(slot).read();
    return isEmpty(stored.journey) ? undefined : this.resume(slot, stored);
  }

  /** Rows for the main menu: Continue, if there is a save, and New game. */
  rows(menu: Phaser.Scene): MenuItem[] {
    return journeyRows(menu, () =>
      this.stores.map((store, n) => {
        const saved = this.saved(n + 1);
        const { journey, ...own } = store.data;
        const room = followRooms(journey).room ?? this.firstRoom;
        const title = t(titleOf(room.replace(/.*\./, '')));
        const summary =
          saved &&
          (this.options.describe?.(own as Data<Own>, room) ??
            `${title}  ${formatTime(journey.ms)}`);
        return { slot: n + 1, saved, summary };
      }),
    );
  }

  /** For RoomScene. A run starts with what its data holds, and so replays whatever is saved since. */
  enter(scene: RoomScene, start: Start): object {
    const { run } = scene.loop;
    if (this.now?.run !== run) {
      const { slot = 1, saved, carry, flags } = start;
      this.storeOf(slot);
      const given = saved ? this.format.unpack(saved).data : {};
      const { journey: record, ...data } = this.format.check({ ...given, ...carry });
      Object.assign(record.flags, flags);
      this.now = { scene, run, slot, data, record };
      this.restart = start;
      for (const [, story] of storiesOf(scene)) giveFirstValues(this, story);
    }
    this.now.scene = scene;
    return { ...start, level: start.level ?? this.firstRoom };
  }

  /** For RoomScene. */
  carried(): Start {
    const { slot, data, record } = this.playing;
    return { slot, saved: this.format.pack(this.format.check({ ...data, journey: record })) };
  }

  private resume(slot: number, stored: Data<Stored>): object {
    const journey = followRooms(stored.journey);
    const { room, place, ms } = journey;
    const start = { slot, saved: this.format.pack({ ...stored, journey }), startMs: ms };
    if (!room) return { ...start, level: this.firstRoom };
    if (typeof place !== 'object') return { ...start, level: room, place };
    const { METER } = gameOptions;
    return { ...start, level: room, at: { x: place.x * METER, y: place.y * METER } };
  }

  private get firstRoom(): string {
    return levelName(this.options.start ?? levelNames[0]);
  }

  private get playing(): NonNullable<typeof this.now> {
    if (this.now) return this.now;
    throw new Error('No journey has begun. Give your RoomScene `readonly journey = journey`.');
  }

  private get remembered(): string[] {
    const { scene, record } = this.playing;
    const { name } = scene.level;
    if (!Object.hasOwn(record.objects, name)) record.objects[name] = [];
    return record.objects[name];
  }

  /** What an object keeps through any edit. LDtk's ids are only places in a list. */
  private keyOf({ id, name }: LevelObject): string {
    return this.playing.scene.level.editor === 'LDtk' ? name : `${id}`;
  }

  private storeOf(slot: number): Store<Stored> {
    const store = this.stores[slot - 1];
    if (!store) throw new RangeError(`There is no slot ${slot}. There are ${this.stores.length}.`);
    return store;
  }
}

const isEmpty = ({ room, rooms }: JourneyRecord): boolean => !room && !Object.keys(rooms).length;
