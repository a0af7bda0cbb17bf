import { EMBED_SETTINGS } from '../itch/release.ts';
import type { Made } from './shots.ts';

const escape = (text: string): string =>
  text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const SECTIONS = {
  cover: 'Cover image: either one',
  screenshot: 'Screenshots',
  play: 'For the description, or as a screenshot',
  trailer: 'Gameplay video: put it on YouTube or Vimeo, and enter its link',
};

/** One page that shows all that was made, under the names of itch.io's fields. */
export function contactSheet(title: string, made: Made[]): string {
  const figure = ({ name, width, height, about }: Made): string => {
    const shown = name.endsWith('.mp4')
      ? `<video src="${name}" controls></video>`
      : `<a href="${name}"><img src="${name}" alt="${name}"></a>`;
    return `<figure>${shown}<figcaption>${name}: ${width}×${height}, ${escape(about)}</figcaption></figure>`;
  };
  const sections = Object.entries(SECTIONS).flatMap(([start, heading]) => {
    const figures = made.filter(({ name }) => name.startsWith(start)).map(figure);
    return figures.length > 0 ? [`<h2>${heading}</h2>`, ...figures] : [];
  });
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escape(title)}</title>
<style>
  body { max-width: 1320px; margin: 2em auto; padding: 0 1em; font: 16px system-ui; color-scheme: light }
  figure { display: inline-block; max-width: min(640px, 100%); margin: 0 12px 12px 0; vertical-align: top }
  img, video { max-width: 100%; max-height: 80vh }
  pre { overflow: auto }
</style>
<h1>${escape(title)}</h1>
<pre>${escape(EMBED_SETTINGS)}</pre>
${sections.join('\n')}
`;
}
