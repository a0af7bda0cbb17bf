// A code is made of letters and digits alone, which no chat or Markdown gives a meaning to. So whatever
// else has got into it on the way, such as line breaks, quote marks or HTML tags, can be dropped.
import { idOf } from '../../services/storage';

const MARK = 'Tickstart';
const VERSION = 1;
const CHECK_LENGTH = 4;
/** The mark, the version and the count of the letters that follow. */
const HEAD = /Tickstart(\d{1,3})x(\d{1,9})x/g;
const MARKUP = /<\/?[a-z]{1,10}(\s[^<>]{0,500})?\/?>|&#?\w{1,8};/gi;

/** Base64 has two signs that are not letters. Z is given up to spell them. */
const SPELLINGS: Record<string, string> = { '+': 'Za', '/': 'Zb', Z: 'Zc' };
const SIGNS: Record<string, string> = { Za: '+', Zb: '/', Zc: 'Z' };

/** A code that has been found in some text. It has bytes unless it has a fault. */
export type Found = { bytes: Uint8Array; fault?: undefined } | { fault: 'cut' | 'newer' };

export function toLetters(bytes: Uint8Array): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const body = base64.replaceAll('=', '').replace(/[+/Z]/g, (sign) => SPELLINGS[sign]);
  return `${MARK}${VERSION}x${CHECK_LENGTH + body.length}x${checkOf(body)}${body}`;
}

/** Finds each code among other words, in order. */
export function findCodes(text: string): Found[] {
  const letters = text.replace(MARKUP, '').replace(/[^a-z\d]+/gi, '');
  const heads = [...letters.matchAll(HEAD)];
  return heads.map(({ 0: head, 1: version, 2: length, index }, n): Found => {
    if (Number(version) > VERSION) return { fault: 'newer' };
    const start = index + head.length;
    const end = Math.min(start + Number(length), heads[n + 1]?.index ?? Infinity);
    return fromLetters(
      letters.slice(start, start + CHECK_LENGTH),
      letters.slice(start + CHECK_LENGTH, end),
    );
  });
}

function fromLetters(check: string, body: string): Found {
  if (check !== checkOf(body)) return { fault: 'cut' };
  try {
    const binary = atob(body.replace(/Z[abc]/g, (spelling) => SIGNS[spelling]));
    return { bytes: Uint8Array.from(binary, (letter) => letter.charCodeAt(0)) };
  } catch {
    return { fault: 'cut' };
  }
}

const checkOf = (body: string): string =>
  idOf(body).slice(-CHECK_LENGTH).padStart(CHECK_LENGTH, '0');
