import type { Input, Kind } from './format';

/** One way in to a run. It sends what happens, and is given that back, live or from a replay. */
export interface Channel {
  /** `live` is the browser's own event, when there is one. */
  deliver(details: never, values: number[], live?: never): void;
  /** Sends whatever has changed. */
  poll?(ticking: boolean): void;
  /** False leaves an input out of the recording, as when the run has never looked at its kind. */
  isUsed?(details: never, input: Input): boolean;
  /** True if this input undoes all that its channel's last one did, and nothing has seen that. */
  replaces?(kind: Kind, last: Kind): boolean;
  /** The player takes over from a replay. */
  takeOver?(): void;
}
