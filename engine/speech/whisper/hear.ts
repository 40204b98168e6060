import { splitIntoRuns } from '#core/transcript/runs.ts';
import type { HeardTapeWord, Hearing, HearingOptions } from '../hearing.ts';
import type { TapeVoice } from '../parakeet/sample-voices.ts';
import type { Span } from '../signal/levels.ts';
import type { Tape } from '../signal/tape.ts';
import { joinTexts } from '../words/joins.ts';
import type { WrittenPassage } from '../words/written-passage.ts';
import type { Model } from './model.ts';
import { languageTag, whisperLanguage } from './prompt.ts';
import { sampleVoices } from './sample-voices.ts';
import { transcribeTape } from './transcribe-tape.ts';

export interface WhisperOptions extends HearingOptions {
  isFirstChunk: boolean;
  /** The parts of the tape to write down. By default, all of it. */
  windows?: readonly Span[];
}

/** The words of some passages, in order. */
export function wordsOf(passages: readonly WrittenPassage[]): HeardTapeWord[] {
  const ordered = passages
    .flatMap((passage) => passage.words.map((word) => ({ word, passage })))
    .sort((a, b) => a.word.start - b.word.start);
  const texts = splitIntoRuns(ordered, (previous, next) => previous.passage !== next.passage);
  return joinTexts(
    texts.map((text) =>
      text.map(({ word, passage }) => ({ ...word, language: languageTag(passage.language) })),
    ),
  );
}

/** Has Whisper write a tape down. */
export async function hearWithWhisper(
  model: Model,
  tape: Tape,
  options: WhisperOptions,
): Promise<Pick<Hearing, 'words' | 'wordless' | 'whisperVoices'>> {
  const { language, translate, speakers } = options;
  const whisperVoices: TapeVoice[] = [];
  const { passages, wordless } = await transcribeTape(model, tape, {
    ...options,
    language: language && whisperLanguage(model, language),
    chosenTag: language,
    onSound(window, sound) {
      if (speakers) whisperVoices.push(...sampleVoices(tape, window, sound, options));
    },
  });
  const written = translate ? passages.map((some) => ({ ...some, language: 'en' })) : passages;
  return { words: wordsOf(written), wordless, whisperVoices };
}
