// Whether a font's makers allow a changed copy of it to ship under its name.
import type { Face } from 'harfbuzzjs';

/** The numbers of entries in a font's table of names. */
const [COPYRIGHT, FAMILY, LICENCE, LICENCE_ADDRESS] = [0, 1, 13, 14];
export const LICENCE_ENTRIES = [LICENCE, LICENCE_ADDRESS];

/** The byte of the OS/2 table whose lowest bit means "no subsetting". */
const EMBEDDING_BYTE = 8;

/** The Open Font License explains reserved names here, whether or not its font has any. */
const OFL_TERMS = /PREAMBLE.*?DISCLAIMER/g;
const RESERVATION = /(?<!\b(?:no|without(?: a| any)?) )Reserved Font Name([^.]*)/gi;
const QUOTED = /["'“‘]([^"'“”‘’]+)["'”’]/g;
/** These ask for a new name for every changed copy. */
const RENAMING_LICENCE = /IPA.Font.License|Ubuntu.Font.Licen[cs]e/i;

/** Why the font must ship unchanged, if it must. `licenceFiles` holds the texts that lie beside it. */
export function findBan(face: Face, licenceFiles: string[]): string | undefined {
  if ((face.referenceTable('OS/2')?.[EMBEDDING_BYTE] ?? 0) & 1) {
    return 'it is marked as not to be cut down';
  }
  const family = squeeze(entriesOf(face, [FAMILY]).join());
  const notices = [...entriesOf(face, [COPYRIGHT, ...LICENCE_ENTRIES]), ...licenceFiles];
  const isReserved = notices.some((notice) => reserves(notice.replace(/\s+/g, ' '), family));
  return isReserved ? 'its licence reserves its name' : undefined;
}

/** A font may reserve a name that is not its own, as Noto Sans JP does "Source". */
function reserves(notice: string, family: string): boolean {
  if (RENAMING_LICENCE.test(notice)) return true;
  return [...notice.replace(OFL_TERMS, '').matchAll(RESERVATION)].some(([, rest]) => {
    const names = [...rest.matchAll(QUOTED)].map(([, name]) => squeeze(name));
    return names.length === 0 || names.some((name) => family.includes(name));
  });
}

const entriesOf = (face: Face, ids: number[]): string[] =>
  face
    .listNames()
    .filter(({ nameId }) => ids.includes(nameId))
    .map(({ nameId, language }) => face.getName(nameId, language));

const squeeze = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
