import Phaser from 'phaser';
import { feedKeyboard, stockOf } from '../../patches';
import type { Channel } from '../Channel';
import type { Session } from '../Session';
import { eventFor } from './events';
import { packFlags, unpackFlags } from './flags';

type Keyboard = Phaser.Input.Keyboard.KeyboardPlugin;
type Details = [keyCode: number, code: string, key: string, location: number] | [];

const KEY_CODES: Record<string, number> = Phaser.Input.Keyboard.KeyCodes;

/** Phaser's keys. An event that no scene of the run would notice is neither sent nor recorded. */
export class Keys implements Channel {
  private last?: KeyboardEvent;

  constructor(private readonly session: Session) {}

  private get keyboards(): Keyboard[] {
    return this.session.run.drivers.flatMap(({ scene }) => stockOf(scene).input?.keyboard ?? []);
  }

  /**
   * Takes a key event. Every scene of the run passes on the same event, so only the first call
   * counts.
   */
  offer(event: KeyboardEvent): void {
    if (event === this.last) return;
    this.last = event;
    const { type, keyCode, code, key, location } = event;
    if (Reflect.get(event, 'cancelled') === -1) return; // a plain scene has stopped it
    if (!this.keyboards.some((keyboard) => notices(keyboard, event))) return;
    const flags = 2 * packFlags(event) + Number(type === 'keydown');
    this.session.send(['key', keyCode, code, key, location], [flags], event);
  }

  takeOver(): void {
    this.releaseAll();
  }

  /** Lets go of every key, as Phaser does when the page loses the focus. */
  releaseAll(): void {
    const isHeld = ({ keys }: Keyboard): boolean => keys.some((key) => key?.isDown);
    if (this.keyboards.some(isHeld)) this.session.send(['key']);
  }

  deliver([keyCode, code, key, location]: Details, [flags]: number[], live?: KeyboardEvent): void {
    const { run, observed } = this.session;
    const known = {
      type: flags % 2 ? 'keydown' : 'keyup',
      keyCode,
      which: keyCode,
      code,
      key,
      location,
      ...unpackFlags(flags >> 1),
      cancelled: undefined,
    };
    const event = eventFor(known, observed, live);
    for (const driver of [...run.drivers]) {
      const keyboard = stockOf(driver.scene).input?.keyboard;
      if (!keyboard) continue;
      Object.assign(event, { timeStamp: driver.inputTime });
      run.as(driver, () =>
        keyCode === undefined ? keyboard.resetKeys() : feedKeyboard(keyboard, event),
      );
    }
  }
}

/** A key that is down ignores the keyboard's own repeats, unless it has asked for them. */
function notices(keyboard: Keyboard, { type, keyCode }: KeyboardEvent): boolean {
  const key = keyboard.keys[keyCode];
  const isRepeat = type === 'keydown' && key?.isDown && !key.emitOnRepeat;
  return keyboard.isActive() && !isRepeat && listensTo(keyboard, type, keyCode);
}

export function listensTo(keyboard: Keyboard, type: string, keyCode: number): boolean {
  if (keyboard.keys[keyCode]) return true;
  return keyboard.eventNames().some((name) => {
    const [heard, only] = String(name).split('-');
    return heard === type && (!only || KEY_CODES[only] === keyCode);
  });
}
