/** Remembers where deleted words were said, so that words typed in their place get that time. */
import type { TimeSpan, Transcript, UnwrittenSpeech, Word } from '../transcript/model.ts';
import { lastOf, splitIntoRuns } from '../transcript/runs.ts';
import { foldWord, type WrittenWord } from '../transcript/text.ts';
import { MAX_UNWRITTEN } from './edit.ts';

/** The pace of ordinary speech, for a passage that never had words. */
const USUAL_MS_A_LETTER = 65;
/** Less speech than this in a gap is only the edge of its neighbour. */
const LEAST_SPEECH_MS = 80;
const PAUSE_MS = 1000;

/** With a space after each word, as `spreadOver` counts them. */
function lettersIn(words: readonly WrittenWord[]): number {
  return words.reduce((count, { text }) => count + text.length + 1, 0);
}

function overlap(a: TimeSpan, b: TimeSpan): TimeSpan | undefined {
  const shared = { startMs: Math.max(a.startMs, b.startMs), endMs: Math.min(a.endMs, b.endMs) };
  return shared.endMs - shared.startMs >= LEAST_SPEECH_MS ? shared : undefined;
}

/** `deleted` is runs of neighbouring words. The oldest memories make way for them. */
export function withDeleted(
  unwritten: readonly UnwrittenSpeech[] = [],
  deleted: readonly (readonly Word[])[],
): UnwrittenSpeech[] {
  const phrases = deleted
    .map((run) => run.filter(({ text }) => foldWord(text) !== ''))
    .flatMap((run) => splitIntoRuns(run, (last, word) => word.startMs - last.endMs > PAUSE_MS))
    .slice(-MAX_UNWRITTEN)
    .map((run) => ({ startMs: run[0].startMs, endMs: lastOf(run).endMs, letters: lettersIn(run) }))
    .filter((phrase) => overlap(phrase, phrase))
    // What was deleted there first is the one that a recogniser timed.
    .filter((phrase) => !unwritten.some((old) => covers(old, phrase)));
  return [...unwritten, ...phrases].slice(-MAX_UNWRITTEN);
}

function covers(outer: TimeSpan, inner: TimeSpan): boolean {
  return outer.startMs <= inner.startMs && inner.endMs <= outer.endMs;
}

/** The speech within a span that is known to have lost its words, or never had any. In order. */
export function speechIn(
  { unwritten = [], review }: Pick<Transcript, 'unwritten' | 'review'>,
  span: TimeSpan,
): (TimeSpan & { msALetter: number })[] {
  const deleted = unwritten.map(({ letters, ...own }) => ({
    ...own,
    msALetter: (own.endMs - own.startMs) / letters,
  }));
  const missed = review
    .filter(({ kind }) => kind === 'speech-without-words')
    .map((spot) => ({ ...spot, msALetter: USUAL_MS_A_LETTER }));
  return [...deleted, ...missed]
    .flatMap(({ msALetter, ...own }) => {
      const shared = overlap(own, span);
      return shared ? { ...shared, msALetter } : [];
    })
    .sort((a, b) => a.startMs - b.startMs);
}

/** When some words that are typed into a gap were said, if it has speech: from that speech's start. */
export function timeSaid(
  transcript: Pick<Transcript, 'unwritten' | 'review'>,
  gap: TimeSpan,
  words: readonly WrittenWord[],
): TimeSpan | undefined {
  const speech = speechIn(transcript, gap);
  const [first] = speech;
  if (!first) return undefined;

  let letters = lettersIn(words);
  let endMs = first.startMs;
  for (const phrase of speech) {
    const fromMs = Math.max(endMs, phrase.startMs);
    if (letters < 1 || fromMs >= phrase.endMs) continue;
    endMs = Math.min(phrase.endMs, Math.round(fromMs + letters * phrase.msALetter));
    letters -= (endMs - fromMs) / phrase.msALetter;
  }
  return { startMs: first.startMs, endMs };
}
