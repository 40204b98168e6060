import { basename, join } from 'node:path';
import type { TrackChoice } from '#core/records/transcription.ts';
import { createTranscript } from '#core/transcript/create-transcript.ts';
import type { Transcript } from '#core/transcript/model.ts';
import { prepareAudio } from '#engine/media/prepare-audio.ts';
import { finishRecognition } from '#engine/speech/finish.ts';
import { chooseLineup } from '#engine/speech/choose-lineup.ts';
import { recogniseWav } from '#engine/speech/recognise-wav.ts';
import { Recogniser } from '#engine/speech/recogniser.ts';
import { chooseSpeakerSource } from '#engine/speech/speaker-source.ts';
import { provideModel } from './models.ts';
import { ProgressLine } from './progress-line.ts';
import { withScratchFolder } from './scratch-folder.ts';

export interface TranscribeOptions {
  model: string;
  language?: string;
  speakers?: 'auto' | number;
  translate?: boolean;
  verbatim?: boolean;
  vocabulary?: string[];
  track?: TrackChoice;
}

/** Makes sure of the models, and gives a function that takes one file through the pipeline's steps. */
export async function openTranscriber(
  options: TranscribeOptions,
): Promise<(file: string) => Promise<Transcript>> {
  const { language, speakers, translate = false, verbatim = false, vocabulary = [] } = options;
  const progress = new ProgressLine();
  const needs = { language, translate, speakers: speakers !== undefined };
  const lineup = await chooseLineup(options.model, needs, (model) =>
    provideModel(model, progress),
  ).finally(() => progress.clear());
  const recogniser = new Recogniser();

  async function transcribe(file: string, wavPath: string): Promise<Transcript> {
    const media = await prepareAudio({
      source: { path: file },
      wavPath,
      track: options.track,
      // Decoding is over in a moment for most files, which isn't worth lines in a log.
      onProgress: (done) =>
        process.stderr.isTTY && progress.show(`Reading ${basename(file)}`, done),
    });
    const source = chooseSpeakerSource(speakers, media);
    const results = await recogniseWav(recogniser, wavPath, {
      lineup,
      language,
      translate,
      verbatim,
      vocabulary,
      speakers: source.from === 'voices',
      provide: (model) => provideModel(model, progress),
      onProgress: (done) => progress.show(`Transcribing ${basename(file)}`, done),
    });
    return createTranscript(finishRecognition(results, source).recognition, media);
  }

  return (file) =>
    withScratchFolder((folder) => transcribe(file, join(folder, 'sound.wav'))).finally(() =>
      progress.clear(),
    );
}
