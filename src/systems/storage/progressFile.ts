// A player's progress as a file. It is fetched only when Settings asks for it.
import { downloadJson } from '../replay/format';
import { t } from '../words';
import type { Fields } from './Format';
import type { Store } from './Store';

const FORMAT = 'tickstart-progress';
// Browsers give a site about this much storage.
const MAX_BYTES = 10_000_000;
/** Copies, and the notes kept beside them. */
const NOT_PROGRESS = /:(set-aside|version|before-load)/;

export function packProgress<F extends Fields>({ saves, name, format, data }: Store<F>): object {
  const others = saves.names().filter((other) => !NOT_PROGRESS.test(other));
  const stores = Object.fromEntries(others.map((other) => [other, saves.read(other)]));
  return {
    format: FORMAT,
    version: 1,
    game: saves.gameId,
    stores: { ...stores, [name]: format.pack(data) },
  };
}

export function saveProgress<F extends Fields>(store: Store<F>): void {
  downloadJson(`${store.saves.gameId}.progress.json`, packProgress(store));
}

/** Replaces the player's progress with a file's, or changes nothing. Returns what to tell them. */
export async function loadProgress<F extends Fields>(store: Store<F>, file: File): Promise<string> {
  const { saves, format } = store;
  const { name } = file;
  const parsed =
    file.size > MAX_BYTES ? undefined : await new Response(file).json().catch(() => undefined);
  if (parsed?.format !== FORMAT)
    return t('{{name}} is not a progress file, or is cut short.', { name });
  if (parsed.game !== saves.gameId) return t('{{name}} is from another game.', { name });
  const texts = Object.entries<unknown>(parsed.stores ?? {});
  const { data, problem } = format.unpack(`${parsed.stores?.[store.name]}`);
  if (parsed.version !== 1 || problem === 'foreign')
    return t('{{name}} is from a newer version.', { name });
  if (problem || texts.some(([, text]) => typeof text !== 'string'))
    return t('{{name}} is damaged.', { name });

  saves.write(`${store.name}:before-load`, format.pack(store.data));
  store.update((now) => {
    for (const field in now) delete now[field];
    Object.assign(now, data);
  });
  for (const [other, text] of texts) if (other !== store.name) saves.write(other, text as string);
  return t('Progress is loaded from {{name}}.', { name });
}
