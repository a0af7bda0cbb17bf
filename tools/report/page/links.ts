import type { Run } from '../findings.ts';
import { markup, type Html } from './html.ts';

/** Links to moments of runs, which the dev server opens. */
export class Links {
  constructor(private readonly port: number) {}

  address({ id }: Run, tick: number): string {
    return `http://localhost:${this.port}/?run=${id}&tick=${tick}`;
  }

  /** Shows where the run came from. */
  toRun(run: Run): Html {
    return markup`<a href="${this.address(run, 0)}">${run.source}</a>`;
  }

  toMoment(run: Run, tick: number): Html {
    return markup`<a href="${this.address(run, tick)}">${run.source}, tick ${tick}</a>`;
  }
}
