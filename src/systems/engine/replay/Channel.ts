import type { Input, Kind } from './format';

/**
 * One kind of input to a run, such as keys. A channel sends each event to the session, which
 * records it and calls `deliver`. A replay calls `deliver` in the same way.
 */
export interface Channel {
  /** Gives an input to the run. `live` is the browser's own event, when there is one. */
  deliver(details: never, values: number[], live?: never): void;
  /** Sends whatever has changed. */
  poll?(ticking: boolean): void;
  /**
   * Returns false to leave an input out of the recording, as when the run has never read that kind.
   */
  isUsed?(details: never, input: Input): boolean;
  /**
   * Returns true if this input makes the channel's last one needless, so that the last can be
   * dropped from the recording.
   */
  replaces?(kind: Kind, last: Kind): boolean;
  /** Called when the player takes over from a replay. */
  takeOver?(): void;
}
