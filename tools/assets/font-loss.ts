// Compares a font that has been cut down with the whole one.
import { Buffer as Run, Font, shape, type Face } from 'harfbuzzjs';

/** The tables that browsers draw from and the cutter may drop, by what they hold. */
const TABLES = {
  colours: ['COLR', 'CBDT', 'sbix', 'SVG '],
  bitmaps: ['EBDT'],
  kerning: ['kern', 'kerx', 'trak'],
  'rules for joining letters': ['morx', 'mort', 'Silf'],
};

/** Why the cut font would look different, if it would in any of these words. */
export function findLoss(whole: Face, cut: Face, words: Iterable<string>): string | undefined {
  // Many fonts repeat their kerning in the older table, which browsers then pass over.
  const isRepeated = (tag: string): boolean =>
    tag === 'kern' && whole.getTableFeatureTags('GPOS').includes('kern');
  const isLost = (tag: string): boolean =>
    Boolean(whole.referenceTable(tag)) && !cut.referenceTable(tag) && !isRepeated(tag);
  for (const [content, tags] of Object.entries(TABLES)) {
    if (tags.some(isLost)) return `cutting it down would lose its ${content}`;
  }

  const [before, after] = [new Typesetter(whole), new Typesetter(cut)];
  for (const word of words) {
    if (before.set(word) !== after.set(word)) {
      return `cutting it down would change how "${[...word].slice(0, 20).join('')}" looks`;
    }
  }
}

/** Lays out text with the library that Chrome and Firefox use. */
class Typesetter {
  private readonly font: Font;
  private readonly run = new Run();
  /** By the glyph's number, which cutting changes. */
  private readonly outlines = new Map<number, string>();

  constructor(face: Face) {
    this.font = new Font(face);
  }

  /** The outline and the place of each glyph. */
  set(word: string): string {
    const { font, run, outlines } = this;
    run.clearContents();
    run.addText(word);
    run.guessSegmentProperties();
    shape(font, run);
    const places = run.getGlyphPositions();
    const glyphs = run.getGlyphInfos().map(({ codepoint: glyph }, n) => {
      if (!outlines.has(glyph)) outlines.set(glyph, font.glyphToPath(glyph));
      const { xAdvance, xOffset, yOffset } = places[n];
      // Glyph 0 stands for a character that the font lacks, which a browser takes from another.
      return glyph === 0 ? [] : [outlines.get(glyph), xAdvance, xOffset, yOffset];
    });
    return glyphs.join(';');
  }
}
