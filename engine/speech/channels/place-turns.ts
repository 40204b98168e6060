import type { HeardWord, Recognition, TimeSpan } from '#core/transcript/model.ts';
import { countWhile, lastOf, type Run, splitIntoRuns } from '#core/transcript/runs.ts';
import { endsSentence } from '#core/transcript/sentences.ts';
import { numberSpeakers } from '#core/transcript/speakers.ts';
import { clamp } from '../numbers.ts';
import { type Phrase, withoutEchoes } from './echoes.ts';
import { oneAtATime } from './one-at-a-time.ts';
import { type Turn, wavEndMs } from './turns.ts';

/** Another speaker's words may come in at a pause, or at a comma or anywhere after this long. */
const PHRASE_MS = { pause: 700, toComma: 2500, longest: 6000 };
const CLAUSE_END = /[,;:，、；：]$/u;

function startsPhrase(previous: HeardWord, word: HeardWord, [first]: Run<HeardWord>): boolean {
  const lengthMs = previous.endMs - first.startMs;
  return (
    endsSentence(previous, word) ||
    word.startMs - previous.endMs >= PHRASE_MS.pause ||
    lengthMs >= (CLAUSE_END.test(previous.text) ? PHRASE_MS.toComma : PHRASE_MS.longest)
  );
}

/** The turns that a span of the WAV touches, and the one on either side. */
function turnsAround({ startMs, endMs }: TimeSpan, turns: Turn[]): Turn[] {
  const first = countWhile(turns, (turn) => wavEndMs(turn) <= startMs);
  const end = countWhile(turns, (turn) => turn.wavStartMs < endMs);
  return turns.slice(Math.max(0, first - 1), end + 1);
}

/** Negative for a span outside the turn: the distance between them. */
function overlapMs({ startMs, endMs }: TimeSpan, turn: Turn): number {
  return Math.min(endMs, wavEndMs(turn)) - Math.max(startMs, turn.wavStartMs);
}

/** From the WAV's clock to the player's, and kept inside the turn. */
function onPlayerClock({ startMs, endMs }: TimeSpan, turn: Turn): TimeSpan {
  const move = (ms: number): number =>
    clamp(ms - turn.wavStartMs + turn.startMs, turn.startMs, turn.endMs);
  return { startMs: move(startMs), endMs: move(endMs) };
}

function phrasesOf(words: HeardWord[], turns: Turn[]): Phrase[] {
  const placed = words.flatMap((word) => {
    const [turn] = turnsAround(word, turns).sort((a, b) => overlapMs(word, b) - overlapMs(word, a));
    if (!turn) return [];
    return { turn, word: { ...word, ...onPlayerClock(word, turn), speaker: `${turn.microphone}` } };
  });
  return splitIntoRuns(placed, (previous, { turn }) => turn !== previous.turn).flatMap((run) =>
    splitIntoRuns<HeardWord>(
      run.map(({ word }) => word),
      startsPhrase,
    ).map((phrase) => ({
      words: phrase,
      startMs: phrase[0].startMs,
      endMs: lastOf(phrase).endMs,
      turn: run[0].turn,
    })),
  );
}

function placeSpeech(speech: TimeSpan[], turns: Turn[]): TimeSpan[] {
  const spans = speech.flatMap((span) =>
    turnsAround(span, turns)
      .filter((turn) => overlapMs(span, turn) > 0)
      .map((turn) => onPlayerClock(span, turn)),
  );
  const joined: TimeSpan[] = [];
  for (const span of spans.sort((a, b) => a.startMs - b.startMs)) {
    const last = joined.at(-1);
    if (last && span.startMs <= last.endMs) last.endMs = Math.max(last.endMs, span.endMs);
    else joined.push(span);
  }
  return joined;
}

/**
 * Takes what was heard in a WAV of turns back to the player's clock, with each microphone as a
 * speaker. Where people talk at once, their phrases stay whole and follow one another.
 */
export function placeTurns(
  heard: Recognition,
  { turns, durationMs }: { turns: Turn[]; durationMs: number },
): Recognition {
  const phrases = phrasesOf(heard.words, turns).sort((a, b) => a.startMs - b.startMs);
  const words = withoutEchoes(phrases).flatMap((phrase) => phrase.words);
  return {
    ...heard,
    words: numberSpeakers(oneAtATime(words, durationMs)),
    ...(heard.speech && { speech: placeSpeech(heard.speech, turns) }),
  };
}
