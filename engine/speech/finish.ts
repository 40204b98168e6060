import { UNKNOWN_LANGUAGE } from '#core/languages.ts';
import type { Notice, Recognition } from '#core/transcript/model.ts';
import { labelByChannel } from './channels/label-by-channel.ts';
import { placeTurns } from './channels/place-turns.ts';
import type { ChunkResult } from './chunk-result.ts';
import type { SpeakerSource } from './speaker-source.ts';
import { labelSpeakers } from './speakers/label-speakers.ts';
import { WHISPER_SPACE } from './speakers/voices.ts';
import type { Voices } from './speakers/voices.ts';
import { joinTexts } from './words/joins.ts';

export interface Finished {
  recognition: Recognition;
  /** Only where the speakers were told apart by them. */
  voices?: Voices;
}

function mainLanguage(results: readonly ChunkResult[]): string {
  const totals = new Map<string, number>();
  for (const [language, ms] of results.flatMap((result) => Object.entries(result.languages))) {
    totals.set(language, (totals.get(language) ?? 0) + ms);
  }
  const [most] = [...totals].sort(([, a], [, b]) => b - a);
  return most?.[0] ?? UNKNOWN_LANGUAGE;
}

function oneOfEach(notices: readonly Notice[]): Notice[] {
  return [...new Map(notices.map((notice) => [notice.code, notice])).values()];
}

function joinChunks(results: readonly ChunkResult[]): Recognition {
  return {
    language: mainLanguage(results),
    words: joinTexts(results.map(({ words }) => words)),
    speech: results.flatMap(({ speech }) => speech),
    notices: oneOfEach(results.flatMap(({ notices }) => notices)),
    models: [...new Set(results.flatMap(({ models }) => models))],
  };
}

/** Labels speakers where the file itself says who speaks. It serves any recogniser's words. */
export function withKnownSpeakers(recognition: Recognition, source: SpeakerSource): Recognition {
  if (source.from === 'microphones') return placeTurns(recognition, source);
  if (source.from !== 'channels') return recognition;
  return { ...recognition, words: labelByChannel(recognition.words, source.voices) };
}

/** Joins a file's chunks, in any order. Speakers are found over all of them at once. */
export function finishRecognition(
  results: readonly ChunkResult[],
  source: SpeakerSource,
): Finished {
  const ordered = results.toSorted((a, b) => a.index - b.index);
  const recognition = joinChunks(ordered);
  if (source.from !== 'voices') return { recognition: withKnownSpeakers(recognition, source) };

  const voices = {
    space: ordered[0]?.voiceSpace ?? WHISPER_SPACE,
    samples: ordered.flatMap((result) => result.voices),
  };
  const words = labelSpeakers(recognition.words, voices, source.count);
  return { recognition: { ...recognition, words }, voices };
}
