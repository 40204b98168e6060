import type { HeardWord } from '#core/transcript/model.ts';
import { parakeetJudge } from './parakeet/judge.ts';
import { soundOf, tellingPhrases } from './sampled-words.ts';
import { assignTurns } from './turns.ts';
import { WHISPER_SPACE, samplesIn } from './voices.ts';
import type { Voices } from './voices.ts';
import { whisperJudge } from './whisper/judge.ts';

/** Each word's speaker, as a number. */
function tellApart(
  words: readonly HeardWord[],
  { space, samples }: Voices,
  count: 'auto' | number,
): number[] {
  const sampled = words.map((word) => ({ ...word, overlaps: samplesIn(samples, word) }));
  const phrases = tellingPhrases(sampled);
  if (count === 1 || phrases.length < 2 || samples.length < 2) return words.map(() => 0);

  const judge =
    space === WHISPER_SPACE ? whisperJudge(phrases, count, samples) : parakeetJudge(phrases, count);
  const evidence = sampled.map((word) => judge(soundOf([word])));
  return assignTurns(words, evidence);
}

/**
 * Gives every word a speaker, and changes nothing else: `s1` speaks first. The words are in
 * reading order, and may have been edited and retimed since the voices were sampled.
 */
export function labelSpeakers<Spoken extends HeardWord>(
  words: readonly Spoken[],
  voices: Voices,
  count: 'auto' | number,
): (Spoken & { speaker: string })[] {
  const speakers = tellApart(words, voices, count);
  const inOrder = [...new Set(speakers)];
  return words.map((word, index) => ({
    ...word,
    speaker: `s${inOrder.indexOf(speakers[index] ?? 0) + 1}`,
  }));
}
