import { sessionInside } from '../../engine/replay';
import { gameOptions } from '../../services/settings';
import {
  idOf,
  saves,
  Versions,
  type Data,
  type Description,
  type Fields,
  type Migration,
} from '../../services/storage';
import { formatTime, t, titleOf } from '../../services/words';
import type { Destination } from '../rooms';
import { followNames, type RECORD } from './record';

/** The game's own fields are beside `journey`. */
export type Stored = { journey: typeof RECORD };

/** The journey's part of a scene's start data. */
export interface Start {
  /** The slot that the journey is saved in, from 1. */
  slot?: number;
  /** All that is carried, as it is stored. With none, it is a new game. */
  saved?: string;
  /** The id of the save that this game comes from, which is the only one that it may replace. */
  from?: string;
  /** The time that the journey's clock starts at. */
  startMs?: number;
  /**
   * Values for the journey's own fields, in place of those that it has. A playtest may want these.
   */
  carry?: object;
  /** Flags to set, as a playtest may want. */
  flags?: Record<string, boolean | number | string>;
}

/** Whether start data says which journey to play. */
export const holdsJourney = ({ slot, saved, carry, flags }: Start): boolean =>
  [slot, saved, carry, flags].some((part) => part !== undefined);

interface Rules {
  migrations: Migration[];
  firstRoom(): string;
  describe?(data: never, room: string): string;
}

/** One place for a saved journey. */
export class Slot {
  readonly versions: Versions<Stored>;

  constructor(
    readonly number: number,
    fields: Fields & Stored,
    private readonly rules: Rules,
  ) {
    this.versions = new Versions<Stored>(saves, `journey-${number}`, fields, {
      migrations: rules.migrations,
      describe: (data): Description =>
        isEmpty(data) ? {} : { [t('Journey {{slot}}', { slot: number })]: this.summaryOf(data) },
      join: () => undefined, // half of one game and half of another is neither
    });
  }

  /** What the menu says of its save, if it has one. */
  get summary(): string | undefined {
    const { data } = this.versions.current();
    return isEmpty(data) ? undefined : this.summaryOf(data);
  }

  /** The start data that continues from its save, if it has one. */
  saved(): Start | undefined {
    const { name, format } = this.versions;
    const live = this.versions.current().text;
    const text = sessionInside()?.observed.read(name, live) ?? live;
    const { data } = format.unpack(text);
    return isEmpty(data) ? undefined : this.resume(data, idOf(text));
  }

  /** The start data of a new game, whose first save replaces what is here now. */
  newGame(): Start {
    return { slot: this.number, from: idOf(this.versions.current().text) };
  }

  /** Whether the version of this id is still kept, as the save or beside it. */
  keeps(id?: string): boolean {
    return [this.versions.current(), ...this.versions.others()].some(
      ({ text }) => idOf(text) === id,
    );
  }

  resume(stored: Data<Stored>, from?: string): Start & Destination {
    const journey = followNames(stored.journey);
    const { room, place, ms, savedOn = '' } = journey;
    const start = {
      slot: this.number,
      saved: this.versions.format.pack({ ...stored, journey }),
      from,
      startMs: ms,
    };
    if (!room) return { ...start, level: this.rules.firstRoom() };
    if (typeof place !== 'object') return { ...start, level: room, place };
    const { METER } = gameOptions;
    return { ...start, level: room, at: { x: place.x * METER, y: place.y * METER }, savedOn };
  }

  private summaryOf({ journey, ...own }: Data<Stored>): string {
    const room = followNames(journey).room ?? this.rules.firstRoom();
    const title = t(titleOf(room.replace(/.*\./, '')));
    return this.rules.describe?.(own as never, room) ?? `${title}  ${formatTime(journey.ms)}`;
  }
}

const isEmpty = ({ journey }: Data<Stored>): boolean =>
  !journey.room && Object.keys(journey.rooms).length === 0;
