// Runs are played in other processes, so that one which hangs or fills the memory costs only itself.
import { fork, type ChildProcess } from 'node:child_process';
import { ours } from '../project.ts';
import type { Jobs } from './findings.ts';

export interface Request {
  job: keyof Jobs;
  args: unknown[];
}

export interface Answer {
  /** This is no answer yet, but the job is getting on. */
  isWorking?: boolean;
  value?: unknown;
  error?: string;
  /** The process should get no more jobs. */
  isSpent?: boolean;
}

/** The game itself does not start, so no job can be done. */
export class StartError extends Error {}

const CHILD = ours('tools/report/child.ts');
// Converting a large game's assets may take minutes.
const START_MS = 600_000;
const KEPT_LOG_LENGTH = 20_000;

/** One process at a time, which is replaced when it has failed. */
export class Player {
  private child?: ChildProcess;
  private log = '';

  constructor(private readonly limitMs: number) {}

  /** It rejects with a message for the page. */
  async ask<Job extends keyof Jobs>(
    job: Job,
    ...args: Parameters<Jobs[Job]>
  ): Promise<Awaited<ReturnType<Jobs[Job]>>> {
    if (!this.child) await this.start();
    // If the process has just died, its 'close' says so.
    this.child!.send({ job, args } satisfies Request, () => {});
    return (await this.answer(this.limitMs)) as Awaited<ReturnType<Jobs[Job]>>;
  }

  stop(): void {
    this.child?.kill('SIGKILL');
    this.child = undefined;
  }

  private async start(): Promise<void> {
    const loader = CHILD.endsWith('.ts')
      ? ['--import', `${new URL('../tsx.js', import.meta.url)}`]
      : [];
    const child = (this.child = fork(CHILD, [`${this.limitMs}`], {
      execArgv: loader,
      // A game may log what a run holds, and that is a stranger's text.
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    }));
    this.log = '';
    child.stderr!.on('data', (text) => (this.log = (this.log + text).slice(-KEPT_LOG_LENGTH)));
    child.on('close', () => this.child === child && this.stop());
    await this.answer(START_MS).catch(({ message }: Error) => {
      throw new StartError(`The game does not start in Node. ${message}\n${this.log}`.trim());
    });
  }

  private answer(limitMs: number): Promise<unknown> {
    const child = this.child!;
    return new Promise((resolve, reject) => {
      const hear = ({ isWorking, value, error, isSpent }: Answer): void => {
        if (isWorking) return void timer.refresh();
        clearTimeout(timer);
        child.off('message', hear).off('close', onClose).off('error', onError);
        if (isSpent) this.stop();
        if (error === undefined) resolve(value);
        else reject(new Error(error));
      };
      const fail = (error: string): void => hear({ error, isSpent: true });
      const onError = ({ message }: Error): void => fail(message);
      const onClose = (): void =>
        fail(/out of memory/.test(this.log) ? 'It uses up the memory.' : 'It makes Node stop.');
      const timer = setTimeout(() => fail(`It hangs for more than ${limitMs / 1000} s.`), limitMs);
      child.on('message', hear).on('close', onClose).on('error', onError);
    });
  }
}

/** Several players, each of which starts when it is first needed. */
export class Crew {
  readonly players: Player[] = [];

  constructor(private readonly limitMs: number) {
    this.growTo(1);
  }

  growTo(size: number): void {
    while (this.players.length < size) this.players.push(new Player(this.limitMs));
  }

  /** Shares the items out, and gives the results in their order. `instead` makes that of one that fails. */
  async map<Item, Result>(
    items: Item[],
    work: (player: Player, item: Item) => Promise<Result>,
    instead: (why: string, item: Item) => Result,
  ): Promise<Result[]> {
    const results: Result[] = [];
    const queue = items.entries();
    const serve = async (player: Player): Promise<void> => {
      for (const [n, item] of queue) {
        results[n] = await work(player, item).catch((error: Error) => {
          if (error instanceof StartError) throw error;
          return instead(error.message, item);
        });
      }
    };
    await Promise.all(this.players.map(serve));
    return results;
  }

  stop(): void {
    for (const player of this.players) player.stop();
  }
}
