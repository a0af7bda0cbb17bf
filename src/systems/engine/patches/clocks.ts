import { hooks } from './hooks';
import { localNumber, patchTimeZone } from './timeZone';
import { wrap } from './wrap';

/**
 * Makes `Date`, `performance.now`, `setTimeout` and `setInterval` go by the run's ticks while its
 * code is running.
 */
export function patchClocks(): void {
  const { now } = Date;
  Date.now = () => hooks.ownTime?.date(now()) ?? now();
  const OwnDate = new Proxy(Date, {
    apply: () => new Date().toString(),
    construct(stock, args, kind) {
      const date: Date = Reflect.construct(stock, args, kind);
      if (!hooks.ownTime) return date;
      const isLocal = args.length > 1 || typeof args[0] === 'string';
      if (isLocal) date.setTime(localNumber('new', date.getTime()));
      if (args.length === 0) date.setTime(Date.now());
      return date;
    },
  });
  patchTimeZone();
  Date.prototype.constructor = OwnDate;

  // In a playtest, `globalThis` and `window` are different objects.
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
