// A player's progress as a file.
import { gameOptions } from '../../services/settings';
import { downloadJson, isObject, save, saves, spareKind } from '../../services/storage';
import { t } from '../../services/words';
import { readGhost } from './ghosts';
import { fromTexts, presentProgress, toTexts, type Progress, type Texts } from './progress';

const FORMAT = 'tickstart-progress';
// Browsers give a site about this much storage.
const MAX_BYTES = 10_000_000;

export function packProgress(): object {
  return { format: FORMAT, version: 1, game: saves.gameId, stores: toTexts(presentProgress()) };
}

export function saveProgress(): void {
  downloadJson(`${saves.gameId}.progress.json`, packProgress());
}

/** The progress in a file or, if any of it is unfit, what to tell the player. */
export async function readProgress(file: File): Promise<Progress | string> {
  const { name } = file;
  const parsed =
    file.size > MAX_BYTES ? undefined : await new Response(file).json().catch(() => undefined);
  if (parsed?.format !== FORMAT)
    return t('{{name}} is not a progress file, or is cut short.', { name });
  if (!parsed.game || ![saves.gameId, gameOptions.FORMER_GAME_ID].includes(parsed.game))
    return t('{{name}} is from another game.', { name });
  const texts = { [save.name]: undefined, ...(isObject(parsed.stores) && parsed.stores) };
  const problems = Object.entries(texts).map(([store, text]) => problemOf(store, text));
  if (parsed.version !== 1 || problems.includes('foreign'))
    return t('{{name}} is from a newer version.', { name });
  if (problems.includes('damaged')) return t('{{name}} is damaged.', { name });
  return fromTexts(texts as Texts);
}

function problemOf(name: string, text: unknown): 'damaged' | 'foreign' | undefined {
  if (typeof text !== 'string') return 'damaged';
  const kind = spareKind(name);
  const stores = [...saves.stores.values()];
  // One level's ghost has the format of another's, though there is none until a level is played.
  const store = stores.find((it) => (kind ? spareKind(it.name) === kind : it.name === name));
  if (store) return store.format.unpack(text).problem;
  if (kind) return readGhost(text) ? undefined : 'damaged';
  try {
    if (text.startsWith('{"version":')) JSON.parse(text);
  } catch {
    return 'damaged';
  }
}
