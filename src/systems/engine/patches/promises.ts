import { hooks } from './hooks';

type Settle = (value?: unknown) => void;
type Executor = (resolve: Settle, reject: Settle) => void;
type Handler = ((value: never) => unknown) | null;

/**
 * The browser runs the code that follows a promise once the frame is over, which may be any number
 * of ticks later. So inside a run, `Promise` is a subclass that runs that code in the tick that
 * settles it. The build turns `await` into `then`, so the same goes for `await`.
 */
export function patchPromises(): void {
  let Stock = Promise;
  const soon = (job: () => void): void =>
    hooks.ownTime ? hooks.ownTime.soon(job) : void Stock.resolve().then(job);

  class TickPromise extends Stock<unknown> {
    private outcome?: { failed: boolean; value: unknown };
    private readonly reactions: (() => void)[] = [];
    private isHandled = false;

    static [Symbol.hasInstance] = (value: unknown): boolean => value instanceof Stock;

    constructor(executor: Executor) {
      super(() => {});
      this.follow(executor);
    }

    then<A, B>(onValue?: Handler, onError?: Handler): Promise<A | B> {
      this.isHandled = true;
      return new TickPromise((resolve, reject) => {
        const react = (): void => {
          const { failed, value } = this.outcome!;
          const handler = failed ? onError : onValue;
          try {
            if (typeof handler === 'function') resolve(handler(value as never));
            else (failed ? reject : resolve)(value);
          } catch (error) {
            reject(error);
          }
        };
        if (this.outcome) soon(react);
        else this.reactions.push(react);
      }) as Promise<A | B>;
    }

    private follow(executor: Executor): void {
      let calls = 0;
      const reject: Settle = (error) => calls++ || this.settle(true, error);
      const resolve: Settle = (value) => {
        if (calls++) return;
        const then: unknown = (value as Partial<PromiseLike<unknown>> | undefined)?.then;
        if (typeof then === 'function') this.follow(then.bind(value));
        else this.settle(false, value);
      };
      try {
        executor(resolve, reject);
      } catch (error) {
        reject(error);
      }
    }

    private settle(failed: boolean, value: unknown): void {
      this.outcome = { failed, value };
      for (const react of this.reactions.splice(0)) soon(react);
      // A rejection that nothing handles is reported to the page, as an ordinary promise's is.
      if (failed) void Stock.resolve().then(() => this.isHandled || Stock.reject(value));
    }
  }

  Object.defineProperty(globalThis, 'Promise', {
    get: () => (hooks.ownTime ? TickPromise : Stock),
    set: (other) => (Stock = other),
  });
}
