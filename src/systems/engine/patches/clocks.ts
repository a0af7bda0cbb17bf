import { hooks } from './hooks';
import { wrap } from './wrap';

/** Inside a run, the page's clocks and timers are the run's own. */
export function patchClocks(): void {
  const { now } = Date;
  Date.now = () => hooks.ownTime?.date(now()) ?? now();
  const OwnDate = new Proxy(Date, {
    construct: (stock, args, kind) =>
      Reflect.construct(stock, args.length === 0 && hooks.ownTime ? [Date.now()] : args, kind),
  });
  Date.prototype.constructor = OwnDate;

  // In a playtest, these are two objects.
  for (const page of new Set([globalThis, window])) {
    page.Date = OwnDate;
    wrap(page.performance, 'now', (_, stock) => hooks.ownTime?.now() ?? stock());
    for (const kind of ['Timeout', 'Interval']) {
      wrap(page, `set${kind}`, (_, stock, call: unknown, ms: unknown, ...args: unknown[]) =>
        hooks.ownTime && typeof call === 'function'
          ? hooks.ownTime.setTimer(() => call(...args), Number(ms) || 0, kind === 'Interval')
          : stock(),
      );
      wrap(
        page,
        `clear${kind}`,
        (_, stock, id: unknown) => void (hooks.clearTimer?.(id) || stock()),
      );
    }
  }
}
