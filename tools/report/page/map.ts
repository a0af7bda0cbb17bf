// One map's picture, with every path and mark on it.
import type { Mark, Run } from '../findings.ts';
import type { Report } from '../gather.ts';
import { counted, type MapTally } from '../tally.ts';
import { folded, Html, markup, table } from './html.ts';
import type { Links } from './links.ts';

/** In the order that they are drawn, so that the rarer ones lie on top. */
export const KINDS: Record<Mark['kind'], string> = {
  own: 'Your marks',
  still: 'Stood still',
  left: 'Gave up',
  died: 'Died',
  crashed: 'Crashed',
};

/** Each fits in a square from -1 to 1. They differ in shape, and not in colour alone. */
export const SHAPES = markup`<svg class="shapes"><defs>
<path id="own" d="M0-1 1 0 0 1-1 0z"/>
<circle id="still" r=".8"/>
<path id="left" d="M-.7-.7h1.4v1.4h-1.4z"/>
<path id="died" d="M-1-.6l.4-.4.6.6.6-.6.4.4-.6.6.6.6-.4.4-.6-.6-.6.6-.4-.4.6-.6z"/>
<path id="crashed" d="M0-1.2 1.2 1h-2.4z"/>
</defs></svg>`;

/** The most room that a map gets on the page, in CSS pixels. */
const [WIDTH, HEIGHT] = [1100, 720];
/** A map that would be thinner than this is scrolled instead. */
const THINNEST = 240;

const describe = ({ kind, name }: Mark): string =>
  kind === 'own' ? name! : `${KINDS[kind]}${name ? ` for ${name}` : ''}`;

export function renderMap(map: MapTally, { pictures }: Report, links: Links): Html {
  const { tracks, model } = map;
  if (!model) return markup`<p class="note">Nobody came here.</p>`;
  const { x, y, width, height } = model.frame;
  const { address, why } = pictures.get(map)!;
  const marks = tracks.flatMap(({ marks, run }) => marks.map((mark) => ({ ...mark, run })));
  const ofKind = (kind: string): (Mark & { run: Run })[] =>
    marks.filter((mark) => mark.kind === kind);

  const fitted = Math.min(WIDTH / width, HEIGHT / height);
  const scale = Math.max(fitted, THINNEST / Math.min(width, height));
  // The more there are, the fainter and smaller each is, so that the map shows through.
  const opacity = Math.max(Math.min(1.6 / Math.sqrt(tracks.length), 0.9), 0.1);
  const radius = (marks.length > 300 ? 4 : marks.length > 60 ? 5.5 : 8) / scale;

  const drawMark = ({ run, ...mark }: Mark & { run: Run }): Html | undefined =>
    mark.at &&
    markup`<a href="${links.address(run, mark.tick)}" tabindex="-1"><title>${describe(mark)}: ${run.source}, tick ${mark.tick}</title><use href="#${mark.kind}" transform="translate(${Math.round(mark.at.x)} ${Math.round(mark.at.y)}) scale(${radius.toFixed(2)})"/></a>\n`;
  const drawPath = ({ run, path, presses, tick }: MapTally['tracks'][number]): Html =>
    markup`<a href="${links.address(run, tick)}" tabindex="-1"><title>${run.source}</title><path d="${new Html(path)}"/>${presses && markup`<path class="presses" d="${new Html(presses)}"/>`}</a>\n`;

  const kinds = Object.keys(KINDS) as Mark['kind'][];
  const key = kinds
    .filter((kind) => ofKind(kind).length > 0)
    .reverse()
    .map(
      (kind) => markup`<label><input type="checkbox" class="shows-${kind}" checked>
<svg viewBox="-1.3 -1.3 2.6 2.6" class="${kind}"><use href="#${kind}"/></svg>${KINDS[kind]} ${ofKind(kind).length}</label>`,
    );
  const rows = marks.map((mark) => [describe(mark), links.toMoment(mark.run, mark.tick)]);
  const differs = new Set(tracks.map(({ version }) => version)).size > 1;
  const box = markup`x="${x}" y="${y}" width="${width}" height="${height}"`;

  return markup`<figure>
<figcaption><label><input type="checkbox" class="shows-paths" checked>${counted(tracks.length, 'path')}</label>${key}</figcaption>
<div class="scrolls"><svg class="map ${scale === fitted && 'fits'}" role="img" aria-label="${map.name}" viewBox="${x} ${y} ${width} ${height}" width="${Math.round(width * scale)}" height="${Math.round(height * scale)}">
${address && markup`<image ${box} preserveAspectRatio="none" href="${new Html(address)}"/>`}
<g class="paths" style="filter: drop-shadow(0 0 ${(1 / scale).toFixed(2)}px #000)" stroke-opacity="${opacity.toFixed(2)}">${tracks.map(drawPath)}</g>
${kinds.map((kind) => markup`<g class="${kind}">${ofKind(kind).map(drawMark)}</g>`)}
</svg></div>
${why !== undefined && markup`<p class="note">The map could not be drawn. ${why}</p>`}
${differs && markup`<p class="note">This map differs from run to run. The picture is of one of them.</p>`}
${rows.length > 0 && folded(`List ${counted(rows.length, 'mark')}`, table(['What', 'Run'], rows, Infinity))}
</figure>`;
}
