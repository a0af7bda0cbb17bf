import { isReactingToReplay, sessionInside, sessionOfScene } from '../../engine/replay';
import { renames } from '../../services/assets';
import { gameOptions } from '../../services/settings';
import { idOf, toJson, type Data } from '../../services/storage';
import { giveFirstValues, storiesOf } from '../dialogue';
import type { RoomScene } from '../rooms';
import { presentRooms, type JourneyRecord } from './record';
import type { Slot, Start, Stored } from './Slot';

/** One game of a journey, from New game or Continue until the player leaves it. */
export class Underway {
  readonly data: object;
  readonly record: JourneyRecord;
  /** The journey's time as the last room stopped. */
  ms: number;
  /** The room that is being played, or was last. */
  room: string;

  /** The id of the stored version that this game comes from. */
  private from?: string;
  /** What Restart goes back to, and what had been earned by then. */
  private lastSave: { start: object; earned: string; room: string; ms: number };
  /** The id of the slot's save as this game began, or last saved. */
  private found: string;

  /** `earlier` is this same game, if it has been taken up again in a new run. */
  constructor(
    readonly slot: Slot,
    public scene: RoomScene,
    start: Start & { level: string },
    earlier?: Underway,
  ) {
    const { format } = slot.versions;
    const given = start.saved
      ? format.unpack(start.saved).data
      : { journey: { renames: renames.length } };
    const { journey: record, ...data } = format.check({ ...given, ...start.carry });
    Object.assign(record.flags, start.flags);
    for (const [, story] of storiesOf(scene)) giveFirstValues({ ...record, data }, story);
    this.record = record;
    this.data = data;
    this.ms = start.startMs ?? 0;
    this.room = start.level;
    this.from = start.from;
    this.found = earlier?.found ?? idOf(slot.versions.current().text);
    this.lastSave = earlier?.lastSave ?? {
      start: { ...start, slot: slot.number },
      earned: earnedIn(this.whole()),
      room: start.level,
      ms: this.ms,
    };
  }

  /** The start data for Restart: this game's last save, unless a file or another tab has put another in its place. */
  get restart(): object {
    const { slot } = this;
    const isReplaced = !slot.keeps(this.from) && idOf(slot.versions.current().text) !== this.found;
    return (isReplaced && slot.saved()) || this.lastSave.start;
  }

  /** Whether leaving now would lose more than where the player stands. */
  get hasUnsaved(): boolean {
    const { earned, room } = this.lastSave;
    return earnedIn(this.whole()) !== earned || this.room !== room;
  }

  /** How long it has been played since it was last saved. */
  get unsavedMs(): number {
    return this.scene.elapsedMs - this.lastSave.ms;
  }

  /** All that is carried, checked against its fields. */
  whole(): Data<Stored> {
    return this.slot.versions.format.check({ ...this.data, journey: this.record });
  }

  /** Start data with which a new run goes on from here. */
  handOver(): Start & { level: string } {
    const { slot, from, ms, room } = this;
    return {
      slot: slot.number,
      saved: slot.versions.format.pack(this.whole()),
      from,
      startMs: ms,
      level: room,
    };
  }

  /** As it would be saved now, to continue at the object named `place`, or else where the player stands. */
  snapshot(place?: string): Data<Stored> {
    const { level, player, elapsedMs: ms } = this.scene;
    const spot = { x: player.x / gameOptions.METER, y: player.y / gameOptions.METER };
    const where = {
      room: level.name,
      place: place ?? spot,
      savedOn: level.version,
      rooms: presentRooms(),
    };
    return this.slot.versions.format.check({
      ...this.data,
      journey: { ...this.record, ...where, ms },
    });
  }

  save(place?: string): void {
    const { slot, scene } = this;
    const { versions } = slot;
    const whole = this.snapshot(place);
    const earned = earnedIn(whole);
    // A game that was not begun from the menu is kept beside the save, once there is something to keep.
    const isIdle = !this.from && slot.summary !== undefined && earned === this.lastSave.earned;
    const isReplayed = sessionOfScene(scene)?.playback !== undefined || isReactingToReplay();
    if (!isIdle && !isReplayed) versions.put(whole, this.from);
    this.found = idOf(versions.current().text);

    // After a replay, as on the dev server, play goes on from what the recorded run had stored.
    const stored = isIdle ? '' : idOf(versions.format.pack(whole));
    this.from = (sessionInside()?.observed.read('journey saved as', stored) ?? stored) || undefined;
    this.lastSave = {
      start: slot.resume(whole, this.from),
      earned,
      room: this.room,
      ms: scene.elapsedMs,
    };
  }
}

function earnedIn({ journey: { flags, stories, objects }, ...own }: Data<Stored>): string {
  return toJson([
    own,
    flags,
    stories,
    Object.entries(objects).filter(([, keys]) => keys.length > 0),
  ]);
}
