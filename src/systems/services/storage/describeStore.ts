// What a player is shown of a store, before any of it is replaced.
import { forEachPlayer, nameOf, playerOf } from '../input';
import { gameOptions } from '../settings';
import { formatTime, isLanguageCode, languageName, t, titleOf } from '../words';
import { changesBetween, describeValue, type Change, type Description } from './describe';
import type { Data, Fields } from './Format';
import { titleWithFolder } from './LevelStores';
import { save, STOCK, type Stock } from './save';
import type { Versions } from './Versions';

const percent = (share: number): string => `${Math.round(share * 100)}%`;
const orSystem = (choice?: string): string => choice ?? t('As the browser');

const STOCK_DESCRIPTIONS: { [Field in keyof Stock]: (value: Stock[Field]) => Description } = {
  bestMs: (times) =>
    Object.fromEntries(
      Object.entries(times).map(([level, ms]) => [titleWithFolder(level), formatTime(ms)]),
    ),
  levelMarks: () => ({}),
  master: (share) => ({ [t('Volume')]: percent(share) }),
  music: (share) => ({ [t('Music')]: percent(share) }),
  effects: (share) => ({ [t('Effects')]: percent(share) }),
  reducedMotion: (isOn) => ({
    [t('Reduced motion')]: orSystem(isOn === null ? undefined : t(isOn ? 'On' : 'Off')),
  }),
  language: (code) => ({
    [t('Language')]: orSystem(code && isLanguageCode(code) ? languageName(code) : undefined),
  }),
  bindings(own) {
    const rows = Object.entries(forEachPlayer(gameOptions.ACTIONS)).map(([action, defaults]) => {
      const { keyboard, gamepad } = own[action] ?? defaults;
      const player = playerOf(action) > 1 ? ` (${playerOf(action)})` : '';
      return [
        t(defaults.label) + player,
        [...keyboard, ...gamepad].map((input) => t(nameOf(input))).join(' / '),
      ];
    });
    return Object.fromEntries(rows);
  },
};

/** A field of the game's own is told by its name, even if it has taken a stock one's place. */
function describeSave(fields: Fields, data: Record<string, unknown>): Description {
  const stock = (Object.keys(STOCK_DESCRIPTIONS) as (keyof Stock)[]).filter(
    (field) => fields[field] === STOCK[field],
  );
  const others = Object.entries(data).filter(([field]) => !stock.some((it) => it === field));
  return Object.assign(
    describeValue('', Object.fromEntries(others)),
    ...stock.map((field) => STOCK_DESCRIPTIONS[field](data[field] as never)),
  );
}

export function describeStore(store: Versions<Fields>, data: Data<Fields>): Description {
  if (store.name === save.versions.name) return describeSave(store.format.fields, data);
  return store.options.describe?.(data) ?? describeValue(t(titleOf(store.name)), data);
}

/** What the player is told of a change. One that `loses` something is told even if both sides read alike. */
export function changesIn(
  store: Versions<Fields>,
  from: Data<Fields>,
  to: Data<Fields>,
  loses: boolean,
): Change[] {
  const [before, after] = [describeStore(store, from), describeStore(store, to)];
  const changes = changesBetween(before, after);
  if (changes.length > 0 || !loses) return changes;
  const [name = t(titleOf(store.name)), text = '…'] = Object.entries(before)[0] ?? [];
  return [{ name, from: text, to: text }];
}
