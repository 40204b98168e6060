import type { Recognition } from '#core/transcript/model.ts';
import type { ChunkResult } from './chunk-result.ts';
import { labelSpeakers } from './speakers/label-speakers.ts';
import { type Voices, WHISPER_SPACE } from './speakers/voices.ts';

/** BCP 47's tag for "undetermined", for a file with no words. */
const NO_LANGUAGE = 'und';

function mainLanguage(results: readonly ChunkResult[]): string {
  const totals = new Map<string, number>();
  for (const [language, ms] of results.flatMap((result) => Object.entries(result.languages))) {
    totals.set(language, (totals.get(language) ?? 0) + ms);
  }
  const [most] = [...totals].sort(([, a], [, b]) => b - a);
  return most?.[0] ?? NO_LANGUAGE;
}

export function joinVoices(results: readonly ChunkResult[]): Voices {
  const ordered = results.toSorted((a, b) => a.index - b.index);
  return { space: WHISPER_SPACE, samples: ordered.flatMap((result) => result.voices) };
}

/** Joins a file's chunks, in any order. Speakers are found over all of them at once. */
export function joinChunks(
  results: readonly ChunkResult[],
  { speakers }: { speakers?: 'auto' | number } = {},
): Recognition {
  const ordered = results.toSorted((a, b) => a.index - b.index);
  const words = ordered.flatMap((result) => result.words);
  const voices = joinVoices(ordered);
  return {
    language: mainLanguage(ordered),
    words: speakers === undefined ? words : labelSpeakers(words, voices, speakers),
    speech: ordered.flatMap((result) => result.speech),
    notices: [],
  };
}
