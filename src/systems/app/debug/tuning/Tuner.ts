// The page's half of tools/tuning/live.ts.
import { followRecordedTuning } from '../../../engine/replay';
import { warn } from '../../../services/assets';
import {
  declaredNumbers,
  followDeclarations,
  tuningFile,
  unusedTuning,
  valueOf,
  type Declared,
  type TuningFile,
} from '../../../services/tuning';

/** Changes the game's tunable numbers, and has the dev server keep them in tuning.json. */
export class Tuner {
  /** Each of these is told of every number whose value has changed. */
  readonly listeners = new Set<(number: Declared) => void>();

  constructor() {
    followRecordedTuning();
    followDeclarations((number) => import.meta.hot?.send('tuning:declare', number));
    import.meta.hot?.on('tuning:changed', (file: TuningFile) => this.adopt(file));
    import.meta.hot?.on('tuning:refused', warn);
    this.tellOfUnused();
  }

  /** The game has the value at once. Call `keep` when the slider is let go. */
  set(number: Declared, value: number): void {
    const { name, inCode } = number;
    const isNew = value !== valueOf(number);
    if (value === inCode) delete tuningFile[name];
    else tuningFile[name] = { value, inCode };
    if (isNew) this.announce(number);
  }

  keep(name: string): void {
    import.meta.hot?.send('tuning:keep', { name, value: tuningFile[name]?.value ?? null });
  }

  /** Takes out of the file the entries that the game does not use. */
  forgetUnused(): void {
    for (const name of unusedTuning().keys()) {
      delete tuningFile[name];
      this.keep(name);
    }
  }

  /** The file has been edited by hand, or from another page. */
  private adopt(file: TuningFile): void {
    const before = new Map([...declaredNumbers.values()].map((it) => [it, valueOf(it)]));
    for (const name of Object.keys(tuningFile)) delete tuningFile[name];
    Object.assign(tuningFile, file);
    for (const [number, value] of before) if (valueOf(number) !== value) this.announce(number);
    this.tellOfUnused();
  }

  private announce(number: Declared): void {
    for (const listener of this.listeners) listener(number);
  }

  private tellOfUnused(): void {
    for (const reason of unusedTuning().values()) warn(reason);
  }
}
