// Language codes such as 'pt-BR'. The build reads this file too.

/** With its likely script and region: 'zh-HK' is 'zh-Hant-HK'. Nothing if it is no code. */
function localeOf(code: string): Intl.Locale | undefined {
  try {
    // Norwegian has three codes, and browsers ask for the two that files seldom have.
    return new Intl.Locale(code.replace(/^n[bn]\b/, 'no')).maximize();
  } catch {
    return undefined;
  }
}

export const isLanguageCode = (code: string): boolean =>
  /^[a-z]{2,3}(-|$)/.test(code) && localeOf(code) !== undefined;

export const isRightToLeft = (code: string): boolean =>
  /Arab|Hebr|Syrc|Thaa|Nkoo/.test(`${localeOf(code)?.script}`);

/** A language's name for itself, such as 'Русский'. */
export function languageName(code: string): string {
  const name = new Intl.DisplayNames(code, { type: 'language' }).of(code)!;
  return name[0].toLocaleUpperCase(code) + name.slice(1);
}

/** Those of `codes` in the language of `wish`, the closest first. */
export function closestTo(wish: string, codes: string[]): string[] {
  const wanted = localeOf(wish);
  const shares = (code: string, part: 'language' | 'script' | 'region'): boolean =>
    localeOf(code)?.[part] === wanted?.[part];
  const distance = (code: string): number =>
    [code === wish, shares(code, 'script'), shares(code, 'region'), !code.includes('-')].reduce(
      (sum, isMet) => 2 * sum + Number(!isMet),
      0,
    );
  return codes.filter((code) => shares(code, 'language')).sort((a, b) => distance(a) - distance(b));
}
