import Phaser from 'phaser';
import { listen, type Run } from '../../engine/loop';
import { replayed, sessionOfScene } from '../../engine/replay';
import { levelName, levelNames } from '../../services/assets';
import { timesMenuOpened } from '../../services/scenes';
import type { Data, Fields, Migration } from '../../services/storage';
import type { MenuItem } from '../../services/ui';
import type { LevelObject } from '../levels';
import type { Carrier, RoomScene } from '../rooms';
import { guardAgainstLeaving } from './leaving';
import { journeyRows } from './menu';
import { RECORD } from './record';
import { holdsJourney, Slot, type Start } from './Slot';
import { Underway } from './Underway';

/** How a journey starts, and how it is saved. */
export interface JourneyOptions<Own> {
  /** The room that a new game starts in. The default is the first level. */
  start?: string;
  /** How many saves the player may keep. The default is 1. */
  slots?: number;
  /** To rename or reshape a field after a release, add a step here. Never remove one. */
  migrations?: Migration[];
  /** What the menu says of a save. The default is its room's title and its time. */
  describe?(data: Own, room: string): string;
}

/**
 * What a game carries from room to room, and saves in mid-play. Give it to your `RoomScene` as its
 * `journey`.
 *
 * A run holds the journey that it began with, so the replay of a continued game plays on any
 * machine. A replay saves nothing.
 *
 * A playtest that continues no save is a new game. Any other game that is not begun from the menu
 * is saved beside the first slot's save, and never over it. If there are two versions of a save, as
 * from a second tab or a progress file, Continue shows both.
 */
export class Journey<Own extends Fields> implements Carrier {
  private readonly slots: Slot[];
  private now?: { game: Underway; run: Run; data: object; menuOpenings: number };

  /** Declare each field as a save's, with `v.optional(type, default)`. Make it at the top of a file. */
  constructor(
    fields: Own,
    private readonly options: JourneyOptions<Data<Own>> = {},
  ) {
    const { slots = 1, migrations = [], describe } = options;
    replayed.add(this);
    if ('journey' in fields) throw new Error('The field "journey" is Tickstart\'s. Rename yours.');
    if (!Number.isInteger(slots) || slots < 1 || slots > 99)
      throw new RangeError(`A journey has from 1 to 99 slots, not ${slots}.`);
    // A step sees the game's own fields, and so cannot lose the rest.
    const steps = migrations.map((step): Migration => ({ journey, ...own }) => ({
      ...step(own),
      journey,
    }));
    const rules = { migrations: steps, describe, firstRoom: () => this.firstRoom };
    this.slots = Array.from(
      { length: slots },
      (_, n) => new Slot(n + 1, { ...fields, journey: RECORD }, rules),
    );
  }

  /** Your own fields. Change them as you would any object. */
  get data(): Data<Own> {
    return this.game.data as Data<Own>;
  }

  /** Booleans, numbers and text that need no declaring. Stories read and set these. */
  get flags(): Record<string, boolean | number | string> {
    return this.game.record.flags;
  }

  /** How far each story has come. `talk` keeps this up. */
  get stories(): Record<string, string> {
    return this.game.record.stories;
  }

  /** The start data of the last save, or else of this game's start. Restart uses it, on the pause screen. */
  get restart(): object {
    return this.now?.game.restart ?? {};
  }

  /**
   * Marks an object of this room as dealt with, such as a chest that has been opened. The mark is
   * saved with the journey.
   */
  remember(object: LevelObject): void {
    this.forget(object);
    this.remembered.push(this.keyOf(object));
  }

  /** Whether `remember` has been called for this object of this room. */
  remembers(object: LevelObject): boolean {
    return this.remembered.includes(this.keyOf(object));
  }

  /** Undoes `remember`. */
  forget(object: LevelObject): void {
    const index = this.remembered.indexOf(this.keyOf(object));
    if (index >= 0) this.remembered.splice(index, 1);
  }

  /** Saves the room, where the player stands or else the object named `place`, the time, and all that is carried. */
  save(place?: string): void {
    const { level } = this.game.scene;
    if (place !== undefined && !level.objects.some(({ name }) => name === place))
      throw new Error(`Level "${level.name}" has no object named "${place}" to save at.`);
    this.game.save(place);
  }

  /** The start data that continues from a slot, if it has a save: `this.go('Game', journey.saved())`. */
  saved(slot = 1): object | undefined {
    return this.slotAt(slot).saved();
  }

  /** The start data of a new game, whose first save replaces what the slot holds now. Ask the player first. */
  newGame(slot = 1): object {
    return this.slotAt(slot).newGame();
  }

  /** Rows for the main menu: Continue, if there is a save, and New game. They ask before anything is replaced. */
  rows(menu: Phaser.Scene): MenuItem[] {
    return journeyRows(menu, this.slots);
  }

  /** A `RoomScene` calls this as it starts. Start data that holds no journey goes on with the present one. */
  enter(scene: RoomScene, given: Start & { level?: string }): ReturnType<Carrier['enter']> {
    const { slot, saved, from, startMs, carry, flags, ...own } = given;
    const { run } = scene.loop;
    const isDoor = this.now?.run === run;
    const last = holdsJourney(given)
      ? undefined
      : isDoor
        ? this.now!.game
        : this.takeUp(scene, given);
    const data = { ...own, level: own.level ?? last?.room ?? this.firstRoom };
    const game =
      last ??
      new Underway(this.slotAt(slot ?? 1), scene, { ...data, saved, from, startMs, carry, flags });
    game.scene = scene;
    game.room = data.level;
    game.whole(); // a value that does not fit its field is named at the next door, and not hours later

    this.now = { game, run, data, menuOpenings: timesMenuOpened(scene.game) };
    listen(scene, scene.events, Phaser.Scenes.Events.SHUTDOWN, () => (game.ms = scene.elapsedMs));
    guardAgainstLeaving(run, game);
    return { data, ms: game.ms, goesOn: last !== undefined };
  }

  /** The game that an earlier run was playing, as after `scene.restart`. The new run's replay holds it. */
  private takeUp(scene: RoomScene, given: { level?: string }): Underway | undefined {
    const { now } = this;
    // With no data of its own, a scene is given that of its last start.
    const isLeft = now?.data !== given && now?.menuOpenings !== timesMenuOpened(scene.game);
    const isFinished = now?.game.scene.outcome === 'won' && given.level === undefined;
    const earlier = isLeft || isFinished ? undefined : now?.game;
    const live = earlier ? JSON.stringify(earlier.handOver()) : '';
    const session = sessionOfScene(scene);
    const text = session?.found('journey', live) ?? live;
    if (!text) return undefined;
    const start: Start & { level: string } = JSON.parse(text);
    return new Underway(
      this.slotAt(start.slot!),
      scene,
      start,
      session?.playback ? undefined : earlier,
    );
  }

  /** @internal The room that a new game begins in. */
  get firstRoom(): string {
    return levelName(this.options.start ?? levelNames[0]);
  }

  private get game(): Underway {
    if (this.now) return this.now.game;
    throw new Error('No journey has begun. Give your RoomScene `readonly journey = journey`.');
  }

  private get remembered(): string[] {
    const { scene, record } = this.game;
    const { name } = scene.level;
    if (!Object.hasOwn(record.objects, name)) record.objects[name] = [];
    return record.objects[name];
  }

  /** What an object keeps through any edit. LDtk's ids are only places in a list. */
  private keyOf({ id, name }: LevelObject): string {
    return this.game.scene.level.editor === 'LDtk' ? name : `${id}`;
  }

  private slotAt(number: number): Slot {
    const slot = this.slots[number - 1];
    if (!slot) throw new RangeError(`There is no slot ${number}. There are ${this.slots.length}.`);
    return slot;
  }
}
