import { Story } from 'inkjs';
import type { ChoicePoint } from 'inkjs/engine/ChoicePoint';
import type { ControlCommand } from 'inkjs/engine/ControlCommand';
import type { InkObject } from 'inkjs/engine/Object';
import { Branches } from './Branches';

const PRINT: ControlCommand.CommandType.EvalOutput = 1;
/** What every function returns in a rehearsal. Ink takes it as a number, as text and as true. */
const STAND_IN = 1;
const MOST_STEPS_IN_A_PASS = 10_000;
/** A fork is told from itself by this many callers, so a function that calls itself has few. */
const CALLERS = 3;

/**
 * Calls each function of the game's once, and only when the line before it has been read.
 *
 * At the end of a line, ink takes a snapshot and runs ahead in search of glue. If it finds none, it
 * goes back to the snapshot, and so runs that stretch twice. A call that it meets there is put off
 * until the second time, unless glue may follow the call. Then the line cannot be known without it,
 * so it is made at once, and ink takes a new snapshot after it.
 */
export class PatientStory extends Story {
  private readonly bound = new Set<string | null>();
  private isRunningAhead = false;
  private hasMetCall = false;
  private mayCallAhead = false;
  private rehearsal?: { branches: Branches; isGuessing: boolean };

  /** Gives the story the function for one of its EXTERNALs. */
  bind(name: string, call: (...values: unknown[]) => unknown): void {
    this.bound.add(name);
    this.BindExternalFunction(name, call, true);
  }

  StateSnapshot(): void {
    super.StateSnapshot();
    // Ink also takes one at a line break inside a tag, but never goes back to that.
    this.isRunningAhead = this.state.currentText!.endsWith('\n');
  }

  RestoreStateSnapshot(): void {
    super.RestoreStateSnapshot();
    this.isRunningAhead = false;
  }

  DiscardSnapshot(): void {
    super.DiscardSnapshot();
    this.isRunningAhead = false;
  }

  CallExternalFunction(name: string | null, argumentCount: number): undefined {
    if (!this.bound.has(name) || !this.isRunningAhead) {
      super.CallExternalFunction(name, argumentCount);
    } else if (this.rehearsal) {
      this.rehearsal.isGuessing = true;
      this.state.PopEvaluationStack(argumentCount);
      this.state.PassArgumentsToEvaluationStack([STAND_IN]);
    } else if (this.mayCallAhead) {
      this.mayCallAhead = false;
      this.DiscardSnapshot();
      super.CallExternalFunction(name, argumentCount);
    } else {
      this.hasMetCall = true;
    }
  }

  /** Returns whether the line is whole. If it is, ink goes back to its snapshot. */
  ContinueSingleStep(): boolean {
    const isWhole = super.ContinueSingleStep();
    if (!this.hasMetCall) return isWhole;
    this.hasMetCall = false;
    this.mayCallAhead = this.lineMayGrow();
    this.backToEndOfLine();
    return !this.mayCallAhead;
  }

  IsTruthy(value: InkObject): boolean {
    if (!this.rehearsal?.isGuessing) return super.IsTruthy(value);
    // A choice that is on offer ends the line, so only a fallback choice can lead to glue.
    const here = this.state.currentPointer.Resolve() as Partial<ChoicePoint>;
    return here.isInvisibleDefault !== false && this.guess();
  }

  PerformLogicAndFlowControl(step: InkObject | null): boolean {
    const isPrint = (step as Partial<ControlCommand> | null)?.commandType === PRINT;
    if (!this.rehearsal?.isGuessing || !isPrint || this.guess()) {
      return super.PerformLogicAndFlowControl(step);
    }
    this.state.evaluationStack.pop(); // the real value may print as nothing
    return true;
  }

  /** Rehearses what follows the line, with no call to the game. After a call, any fork may go either way. */
  private lineMayGrow(): boolean {
    const branches = new Branches();
    try {
      while (branches.nextPass()) {
        this.backToEndOfLine();
        this.rehearsal = { branches, isGuessing: false };
        if (this.growsInPass(branches)) return true;
      }
      return false;
    } catch {
      return true; // only the real values can tell, and a real fault will come up again
    } finally {
      this.rehearsal = undefined;
    }
  }

  private growsInPass(branches: Branches): boolean {
    const { state } = this;
    const line = state.currentText!;
    const tagCount = state.currentTags!.length;
    for (let steps = 0; this.canContinue && !branches.isRepeating; steps++) {
      if (steps > MOST_STEPS_IN_A_PASS) return true;
      this.Step();
      if (!this.canContinue) this.TryFollowDefaultInvisibleChoice();
      if (state.inStringEvaluation) continue;
      const text = state.currentText!;
      const hasMore = text.trim() !== line.trim() || state.currentTags!.length > tagCount;
      if (hasMore) return !text.startsWith(line);
    }
    return false;
  }

  private guess(): boolean {
    const { callStack, outputStreamEndsInNewline } = this.state;
    const places = callStack.elements.slice(-CALLERS).map((it) => `${it.currentPointer.path}`);
    return this.rehearsal!.branches.turnAt(`${places} ${outputStreamEndsInNewline}`);
  }

  private backToEndOfLine(): void {
    this.RestoreStateSnapshot();
    this.StateSnapshot();
  }
}
