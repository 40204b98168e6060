// Sets a cue's text in a look: which font draws what, and how wide that comes out.
import { DIALOGUE_DASH, dashedLines } from '../captions/render-cues.ts';
import type { Cue, TextStyle, TimeSpan, Word } from '../transcript/model.ts';
import { PLAIN, runsOfWord, sharedStyle, type StyledRun } from '../transcript/styles.ts';
import { needsSpaceBefore } from '../transcript/text.ts';
import { type Face, faceOf, familiesFor, familyOf } from './fonts.ts';
import type { Look } from './look.ts';

export interface SpokenRun extends StyledRun {
  /** When its word is the one that is being spoken. */
  spoken?: TimeSpan;
}

export interface SetRun extends SpokenRun {
  face: Face;
}

/** The highlight bridges a breath between words, but not a pause. */
const LINGER_MS = 700;
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\ufffe\uffff]+/gu;
const FULL_WIDTH = /[\p{sc=Han}\p{sc=Hangul}\u3000-\u31ff\uff01-\uff60]/u;
const PICTOGRAPH = /\p{Extended_Pictographic}/u;
const NO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}]/u;
const LATIN = /\p{sc=Latin}/u;
const NARROW = /[\s.,:;!'’]/u;

export function spokenLines(words: readonly Word[], cue: Cue): SpokenRun[][] {
  const nextOf = new Map(words.map((word, index) => [word, words[index + 1]]));
  const spanOf = (word: Word): TimeSpan => ({
    startMs: word.startMs,
    endMs: Math.min(word.endMs + LINGER_MS, nextOf.get(word)?.startMs ?? Infinity),
  });
  const spaceBetween = (before: Word | undefined, word: Word): SpokenRun[] =>
    needsSpaceBefore(before, word)
      ? [{ text: ' ', style: sharedStyle(before?.style ?? PLAIN, word.style ?? PLAIN) }]
      : [];

  return dashedLines(words, cue).map((line) => [
    ...(line.addsDash ? [{ text: DIALOGUE_DASH, style: PLAIN }] : []),
    ...line.words.flatMap((word, index) => [
      ...spaceBetween(line.words[index - 1], word),
      ...runsOfWord(word).map((run) => ({ ...run, spoken: spanOf(word) })),
    ]),
  ]);
}

export function isBold(style: TextStyle, look: Look): boolean {
  return look.bold || style.bold === true;
}

export function typeset(line: readonly SpokenRun[], look: Look, language: string): SetRun[] {
  const families = familiesFor(look.font, language);
  let [family] = families;

  return line.flatMap((run) => {
    const written = run.text.replace(UNPRINTABLE, ' ').normalize('NFC');
    const weight = { bold: isBold(run.style, look), italic: run.style.italic === true };
    const parts: SetRun[] = [];
    for (const character of look.capitals ? written.toLocaleUpperCase(language) : written) {
      const last = parts.at(-1);
      const next = familyOf(character, families, family);
      if (last && next === family) last.text += character;
      else parts.push({ ...run, text: character, face: faceOf(next, weight) });
      family = next;
    }
    return parts;
  });
}

function advanceOf(character: string, face: Face): number {
  if (NO_WIDTH.test(character)) return 0;
  if (FULL_WIDTH.test(character)) return 1;
  if (PICTOGRAPH.test(character)) return 1.3;
  if (NARROW.test(character)) return 0.28;
  const { small, capital } = LATIN.test(character) ? face.latin : face.other;
  return character === character.toLowerCase() ? small : capital;
}

/** An estimate, in ems. libass wraps a line that turns out too wide after all. */
export function widthOf(line: readonly SetRun[]): number {
  let width = 0;
  for (const { text, face } of line) {
    for (const character of text) width += advanceOf(character, face);
  }
  return width;
}
