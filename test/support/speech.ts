/** Takes sound through the whole engine, with a real model. */
import { afterAll } from 'vitest';
import { createTranscript } from '#core/transcript/create-transcript.ts';
import type { HeardWord } from '#core/transcript/model.ts';
import { foldWord, joinWords } from '#core/transcript/text.ts';
import { finishRecognition } from '#engine/speech/finish.ts';
import { chooseLineup } from '#engine/speech/choose-lineup.ts';
import { recogniseWav } from '#engine/speech/recognise-wav.ts';
import { type RecogniseOptions, Recogniser } from '#engine/speech/recogniser.ts';
import { planChunks } from '#engine/speech/chunks.ts';
import { makeWav, prepare } from './media.ts';
import { TEST_MODEL, provideModel, testModel } from './model.ts';

type Options = Partial<Omit<RecogniseOptions, 'speakers'>> & { speakers?: 'auto' | number };

/** Gives a function that transcribes a file or samples, or undefined if there is no model. */
export async function openListener(setting = TEST_MODEL) {
  if (!(await testModel(setting === 'auto' ? 'parakeet' : setting))) return undefined;
  const recogniser = new Recogniser();
  afterAll(() => recogniser.close());

  return async (input: string | Float32Array, { speakers, ...options }: Options = {}) => {
    const media = await prepare(typeof input === 'string' ? input : makeWav(input));
    const wanted = {
      translate: false,
      verbatim: false,
      vocabulary: [],
      speakers: speakers !== undefined,
      provide: provideModel,
      onProgress: () => undefined,
      ...options,
    };
    const lineup = options.lineup ?? (await chooseLineup(setting, wanted, wanted.provide));
    const results = await recogniseWav(recogniser, media.wavPath, { ...wanted, lineup });
    const { recognition } = finishRecognition(
      results,
      speakers === undefined ? { from: 'nowhere' } : { from: 'voices', count: speakers },
    );
    const transcript = createTranscript(recognition, media);
    const chunks = await planChunks(media.wavPath);
    return { ...transcript, chunks, results, text: joinWords(transcript.words) };
  };
}

/** Words without their case and punctuation, in which recognitions may rightly differ. */
export function bare(words: string | HeardWord[]) {
  const texts =
    typeof words === 'string' ? words.trim().split(/\s+/) : words.map(({ text }) => text);
  return texts.map(foldWord);
}
