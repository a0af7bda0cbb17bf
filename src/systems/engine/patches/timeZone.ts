// A replay may be watched in another time zone. So each answer that depends on the zone is recorded.
import { hooks } from './hooks';
import { wrap } from './wrap';

const PARTS = ['FullYear', 'Month', 'Date', 'Hours', 'Minutes'];
const NUMBERS = [...PARTS, 'Day', 'TimezoneOffset'].map((part) => `get${part}`);
const TEXTS = ['', 'Date', 'Time', 'Locale', 'LocaleDate', 'LocaleTime'].map(
  (part) => `to${part}String`,
);

const localText = (question: string, live: unknown): string =>
  hooks.ownTime?.local(question, `${live}`) ?? `${live}`;

export const localNumber = (question: string, live: unknown): number =>
  hooks.ownTime ? Number(localText(question, live)) : (live as number);

export function patchTimeZone(): void {
  const dates = Date.prototype;
  for (const name of NUMBERS) wrap(dates, name, (_, stock) => localNumber(name, stock()));
  for (const name of TEXTS) wrap(dates, name, (_, stock) => localText(name, stock()));
  for (const name of PARTS.map((part) => `set${part}`))
    wrap(dates, name, (date, stock) => date.setTime(localNumber(name, stock())));
  wrap(Date, 'parse', (_, stock) => localNumber('parse', stock()));

  const formats = Intl.DateTimeFormat.prototype;
  for (const name of ['formatToParts', 'resolvedOptions'])
    wrap(formats, name, (_, stock) => JSON.parse(localText(name, JSON.stringify(stock()))));
  const stockFormat = Object.getOwnPropertyDescriptor(formats, 'format')!.get!;
  Object.defineProperty(formats, 'format', {
    get(this: Intl.DateTimeFormat) {
      const format = stockFormat.call(this);
      return (date?: Date | number) => localText('format', format(date));
    },
  });
}
