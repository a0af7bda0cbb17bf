// README.md describes these files.
import patchesFile from './passages.json' with { type: 'json' };
import releasedFile from './released.json' with { type: 'json' };
import rules from './rules.json' with { type: 'json' };

/** @typedef {Record<string, string[]>} Lists */
/** @typedef {{ from: string, to?: string, needed?: boolean, found?: string, missing?: string }} Change */
/** @typedef {Change & { with?: string[], without?: string[] }} Passage */
/** @typedef {{ texts: Map<string, string> } & Record<'say' | 'setAside', (path: string, note: string) => void>} Game */

/** @type {Record<string, { passages: Passage[], instead?: string, note?: string }>} */
export const patches = patchesFile;
/** @type {{ files: Lists, entries: Record<string, Lists>, whole: object }} */
export const released = releasedFile;
/** @type {{ stock: Lists, notes: Record<string, string> }} */
export const { stock, notes } = rules;
export const { ours, generated, renewed, unread, offered } = rules;
export const CODE = /\.[cm]?[jt]s$/;
