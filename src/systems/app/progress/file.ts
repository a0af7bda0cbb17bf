// A player's progress as a file.
import { gameOptions } from '../../services/settings';
import {
  besideWhich,
  copyOfWhich,
  downloadJson,
  isNote,
  isObject,
  save,
  saves,
  underPresentNames,
  type Texts,
} from '../../services/storage';
import { t } from '../../services/words';

const FORMAT = 'tickstart-progress';
// Browsers give a site five million characters, and as UTF-8 in a file each may take several bytes.
const MAX_BYTES = 50_000_000;

/** What is in a file, under the levels' present names. */
export interface Progress {
  texts: Texts;
  /** The stores that could not be read, which are not among the texts. */
  damaged: string[];
}

/** The text of all that the player has, in storage or in memory. */
export function presentProgress(): Texts {
  // A write that has waited may meet another tab's, and become a second version.
  saves.flush();
  const texts: Texts = {};
  for (const name of new Set([...saves.stores.keys(), ...saves.names()])) {
    if (isNote(name) || copyOfWhich(name)) continue;
    const store = besideWhich(name) ? undefined : saves.storeNamed(name);
    const version = store?.current();
    if (store && store.isBlank(version!.data) && name !== save.versions.name) continue;
    const text = version?.text ?? saves.read(name);
    if (text !== null && !problemOf(name, text)) texts[name] = text;
  }
  return texts;
}

export function packProgress(): object {
  return { format: FORMAT, version: 1, game: saves.gameId, stores: presentProgress() };
}

export function saveProgress(): void {
  downloadJson(`${saves.gameId}.progress.json`, packProgress());
}

/** The progress in a file or, if none of it can be loaded, what to tell the player. */
export async function readProgress(file: File): Promise<Progress | string> {
  const { name } = file;
  const parsed =
    file.size > MAX_BYTES ? undefined : await new Response(file).json().catch(() => undefined);
  if (parsed?.format !== FORMAT)
    return t('{{name}} is not a progress file, or is cut short.', { name });
  if (!parsed.game || ![saves.gameId, gameOptions.FORMER_GAME_ID].includes(parsed.game))
    return t('{{name}} is from another game.', { name });

  const parts = Object.entries(isObject(parsed.stores) ? parsed.stores : {})
    .filter(([store]) => !isNote(store) && !copyOfWhich(store))
    .map(([store, text]) => ({ store, text: text as string, problem: problemOf(store, text) }));
  if (parsed.version !== 1 || parts.some(({ problem }) => problem === 'foreign'))
    return t('{{name}} is from a newer version.', { name });
  const whole = parts.filter(({ problem }) => !problem);
  if (whole.length === 0) return t('{{name}} is damaged.', { name });
  return {
    texts: underPresentNames(Object.fromEntries(whole.map(({ store, text }) => [store, text]))),
    damaged: parts.filter(({ problem }) => problem).map(({ store }) => store),
  };
}

function problemOf(name: string, text: unknown): 'damaged' | 'foreign' | undefined {
  if (typeof text !== 'string') return 'damaged';
  const store = saves.storeNamed(besideWhich(name) ?? name);
  if (store) return store.format.unpack(text).problem;
  // The game has yet to declare this store, so only its JSON can be checked.
  try {
    JSON.parse(text);
  } catch {
    return 'damaged';
  }
}
