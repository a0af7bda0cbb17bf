import type { ErrorType } from 'inkjs/engine/Error';
import type { AbstractValue, ValueType } from 'inkjs/engine/Value';
import type { CompiledStory, Flag } from './format';
import { PatientStory } from './PatientStory';

/** A story that takes this many of ink's steps with nothing to say would hang the page. */
const MOST_STEPS = 200_000;
const WARNING: ErrorType.Warning = 1;
const DECIMAL: ValueType.Float = 1;

/** Ink's runtime, with faults that name the story's file, and variables that keep their kind of number. */
export class InkStory extends PatientStory {
  /** How many steps it has taken since it last said something. */
  steps = 0;

  constructor(readonly compiled: CompiledStory) {
    super(compiled.ink);
    this.allowExternalFunctionFallbacks = true;
    this.onError = (message, type) => {
      if (type !== WARNING) throw this.fault(message);
      console.warn(`${compiled.file}: ${message}`);
    };
  }

  AddError(message: string, isWarning?: boolean, useEndLine?: boolean): void {
    // A knot with no `-> END`, or with no choice left, is simply over.
    if (message.includes('ran out of content')) return;
    if (!message.includes("Do you need a '->->'"))
      return super.AddError(message, isWarning, useEndLine);
    // So is a tunnel, but what was to follow it goes unsaid.
    const cause = `A tunnel ran out at ${this.state.previousPathString}, so the conversation ends`;
    super.AddError(
      `${cause}. To go on instead, give it a fallback choice: "+ ->", and "->->" on the next line.`,
      true,
    );
  }

  ContinueSingleStep(): boolean {
    if (++this.steps >= MOST_STEPS) {
      throw this.fault(`It goes round and round at ${this.state.currentPathString}.`);
    }
    return super.ContinueSingleStep();
  }

  /** A variable as it is now. */
  variable(name: string): AbstractValue {
    return this.variablesState.GetVariableWithName(name) as AbstractValue;
  }

  /** A variable as it was declared. */
  declared(name: string): AbstractValue {
    return this.variablesState.TryGetDefaultVariableValue(name) as AbstractValue;
  }

  /** JavaScript cannot tell 12 from 12.0, so by default a number is of the kind that was declared. */
  setVariable(name: string, value: Flag, asDecimal = isDecimal(this.declared(name))): void {
    this.variablesState.$(name, value);
    if (asDecimal && typeof value === 'number') {
      this.variablesState.SetGlobal(name, this.variable(name).Cast(DECIMAL));
    }
  }

  /** An error that names the story's file. */
  fault(message: string): Error {
    return new Error(`${this.compiled.file}: ${message}`);
  }
}

/** Ink divides 7 by 2.0 to give 3.5, and by 2 to give 3. */
export const isDecimal = (value: AbstractValue): boolean => value.valueType === DECIMAL;
