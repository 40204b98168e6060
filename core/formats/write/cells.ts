// Broadcast formats set text in a grid, from a small set of characters and colours.
import type { TextStyle } from '../../transcript/model.ts';
import { splitIntoRuns } from '../../transcript/runs.ts';
import type { StyledLine } from '../../transcript/styles.ts';
import { nearestColour } from '../colours.ts';

/** One character with its style. */
export interface Glyph {
  character: string;
  style: TextStyle;
}

const LOOK_ALIKES = new Map(
  Object.entries({
    '–': '-',
    '‐': '-',
    '―': '—',
    '—': '-',
    '…': '...',
    '♫': '♪',
    '„': '"',
    '“': '"',
    '”': '"',
    '‘': "'",
    '’': "'",
    '`': "'",
    '€': 'EUR',
    '\u00a0': ' ',
    '\u202f': ' ',
  }),
);
const MOST_NAMED = 12;

/** Fits text to a format's characters and colours, and keeps track of what it had to change. */
export class Typesetter {
  readonly #replaced = new Set<string>();
  #hasChangedColour = false;

  constructor(
    private readonly holds: (character: string) => boolean,
    private readonly palette: readonly string[],
  ) {}

  glyphsOf(line: StyledLine): Glyph[] {
    return line.flatMap(({ text, style }) => {
      const colour = style.colour && this.palette[nearestColour(style.colour, this.palette)];
      this.#hasChangedColour ||= colour !== style.colour;
      const own = { ...style, colour: colour === '#ffffff' ? undefined : colour };
      return Array.from(text.normalize('NFC').replace(/\p{Cf}/gu, ''))
        .flatMap((character) => this.#standInFor(character))
        .map((character) => ({ character, style: own }));
    });
  }

  notes(): string[] {
    const named = [...this.#replaced].slice(0, MOST_NAMED).join(' ');
    const more = this.#replaced.size > MOST_NAMED ? ' and others' : '';
    return [
      this.#replaced.size > 0 && `It lacks these characters, which were replaced: ${named}${more}`,
      this.#hasChangedColour && 'It has only the basic colours, so the nearest were used.',
    ].filter((note) => note !== false);
  }

  #standInFor(character: string): string[] {
    if (this.holds(character)) return [character];
    if (character.trim() !== '') this.#replaced.add(character);
    const standIn = Array.from(
      LOOK_ALIKES.get(character) ?? character.normalize('NFKD').replace(/\p{M}/gu, ''),
    );
    return standIn.every(this.holds) ? standIn : ['?'];
  }
}

/** The words of a line, without the spaces between them. */
export function wordsOfGlyphs(glyphs: readonly Glyph[]): Glyph[][] {
  const isSpace = ({ character }: Glyph): boolean => character === ' ';
  return splitIntoRuns(glyphs, (previous, glyph) => isSpace(previous) !== isSpace(glyph)).filter(
    ([first]) => !isSpace(first),
  );
}
