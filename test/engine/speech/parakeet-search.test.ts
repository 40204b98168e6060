import { describe, expect, it } from 'vitest';
import { Names } from '#engine/speech/parakeet/names.ts';
import { Search } from '#engine/speech/parakeet/search.ts';

const PIECES = [' to', ' so', ' Sur', 'sha', ' Sao', 'irse', 'ly', ' да', ' da', '.'];
const BLANK = '_';

/** Reads a script that gives, for each frame, the probabilities of some pieces. */
function read(script: (frame: number, said: string) => Record<string, number>, options) {
  const { frameCount, vocabulary = [], languages = ['en'], frames = 1 } = options;
  const memory = new Float32Array();
  const names = new Names(vocabulary);
  const search = new Search(frameCount, memory, { pieces: PIECES, languages, names });
  const textOf = (tokens) => tokens.map(({ token }) => PIECES[token]).join('');
  while (search.due.length > 0) {
    search.advance(
      search.due.map(({ frame, tokens }) => {
        const odds = script(frame, textOf(tokens));
        const scores = Float32Array.from([...PIECES, BLANK], (piece) =>
          Math.log(odds[piece] ?? 1e-9),
        );
        return { scores, frames, memory };
      }),
    );
  }
  return textOf(search.best).trim();
}

/** "Sursha", where "Saoirse" had a chance of `doubt`, and then an `ending`. */
function readName(doubt: number, vocabulary: string[], ending = '.') {
  return read(
    (frame, said) =>
      [
        { ' Sur': 1 - doubt, ' Sao': doubt },
        said === ' Sao' ? { irse: 1 } : { sha: 1 },
        { [ending]: 1 },
      ][frame],
    { frameCount: 3, vocabulary },
  );
}

it('writes a hard sentence, though silence would be likelier as a whole', () => {
  const script = (_, said: string) =>
    said === ''
      ? { ' so': 0.55, [BLANK]: 0.45 }
      : { ' to': 0.3, ly: 0.25, '.': 0.25, [BLANK]: 0.2 };
  expect(read(script, { frameCount: 3 })).toBe('so to to');
});

it('moves on from a frame at which the model would write for ever', () => {
  const text = read(() => ({ ' so': 1 }), { frameCount: 2, frames: 0 });
  expect(text.split(' ').length).toBeLessThanOrEqual(20);
});

it.each([
  [['hr'], 'da'],
  [['hr', 'bg'], 'да'],
])('keeps to the scripts of %j', (languages, text) => {
  expect(read(() => ({ ' да': 0.999, ' da': 0.001 }), { frameCount: 1, languages })).toBe(text);
});

describe('a name in the vocabulary', () => {
  it('wins where the model had thought of it', () => {
    expect(readName(0.02, [])).toBe('Sursha.');
    expect(readName(0.02, ['Okonkwo', 'SAOÍRSE'])).toBe('Saoirse.');
  });

  it('is not forced on what sounds nothing like it', () => {
    expect(readName(1e-6, ['Saoirse'])).toBe('Sursha.');
  });

  it('earns nothing for a part of itself, or as a part of another word', () => {
    expect(readName(0.02, ['Saoirse Ronan'])).toBe('Sursha.');
    expect(readName(0.02, ['Saoirse'], 'ly')).toBe('Surshaly');
  });

  it('counts at the very end, and as the start of a longer one', () => {
    expect(readName(0.02, ['Saoirse'], BLANK)).toBe('Saoirse');
    expect(readName(0.02, ['Saoirse Ronan', 'Saoirse'])).toBe('Saoirse.');
  });
});
