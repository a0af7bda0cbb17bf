import { Story } from 'inkjs';
import type { CompiledStory } from './format';

/** A story that takes this many of ink's steps with nothing to say would hang the page. */
const MOST_STEPS = 200_000;

/** Ink's runtime, with faults that name the story's file. */
export class InkStory extends Story {
  /** How many steps it has taken since it last said something. */
  steps = 0;

  constructor(private readonly compiled: CompiledStory) {
    super(compiled.ink);
    this.allowExternalFunctionFallbacks = true;
    this.onError = (message) => {
      // A knot with no `-> END`, or with no choice left, is simply over.
      if (!message.includes('ran out of content')) throw this.fault(message);
    };
  }

  Step(): void {
    if (++this.steps >= MOST_STEPS) {
      throw this.fault(`It goes round and round at ${this.state.currentPathString}.`);
    }
    super.Step();
  }

  /** An error that names the story's file. */
  fault(message: string): Error {
    return new Error(`${this.compiled.file}: ${message}`);
  }
}
