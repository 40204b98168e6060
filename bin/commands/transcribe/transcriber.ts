import { basename, join } from 'node:path';
import { defaultModelCache, hubEndpoint } from '#bin/model-cache.ts';
import { createTranscript } from '#core/transcript/create-transcript.ts';
import type { Recognition, Transcript } from '#core/transcript/model.ts';
import type { PreparedMedia } from '#engine/media/model.ts';
import { prepareAudio } from '#engine/media/prepare-audio.ts';
import { labelByChannel } from '#engine/speech/channels/label-by-channel.ts';
import type { ChunkResult } from '#engine/speech/chunk-result.ts';
import { planChunks, readChunk } from '#engine/speech/chunks.ts';
import { joinChunks } from '#engine/speech/join-chunks.ts';
import { ensureModel } from '#engine/speech/models/ensure-model.ts';
import { openRecogniser } from '#engine/speech/whisper/recogniser.ts';
import type { Recogniser } from '#engine/speech/whisper/recogniser.ts';
import { ProgressLine } from './progress-line.ts';
import { withScratchFolder } from './scratch-folder.ts';

export interface TranscribeOptions {
  model: string;
  language?: string;
  speakers?: 'auto' | number;
  translate?: boolean;
  vocabulary?: string[];
  track?: number;
}

async function loadRecogniser(name: string): Promise<Recogniser> {
  const progress = new ProgressLine();
  try {
    const { folder } = await ensureModel({
      name,
      cacheDir: defaultModelCache(),
      hubEndpoint: hubEndpoint(),
      onProgress({ stage, doneBytes, totalBytes }) {
        const size = `${Math.round(totalBytes / 1e6)} MB`;
        const label = stage === 'downloading' ? `Downloading ${size}` : 'Building';
        progress.show(`Speech model ${name}, needed once. ${label}`, doneBytes / (totalBytes || 1));
      },
    });
    return await openRecogniser(folder);
  } finally {
    progress.clear();
  }
}

async function recogniseWav(
  recogniser: Recogniser,
  wavPath: string,
  { channelVoices }: PreparedMedia,
  options: TranscribeOptions & { onProgress: (fraction: number) => void },
): Promise<Recognition> {
  const { language, translate = false, vocabulary = [], speakers } = options;
  const channels = speakers === 'auto' || speakers === 2 ? channelVoices : undefined;

  const chunks = await planChunks(wavPath);
  const totalMs = chunks.at(-1)?.endMs ?? 0;
  const results: ChunkResult[] = [];
  for (const chunk of chunks) {
    const { startMs, endMs } = chunk;
    const result = await recogniser.recognise(await readChunk(wavPath, chunk), chunk, {
      language,
      translate,
      vocabulary,
      speakers: speakers !== undefined && !channels,
      onProgress: (done) => options.onProgress((startMs + done * (endMs - startMs)) / totalMs),
    });
    results.push(result);
  }

  if (!channels) return joinChunks(results, { speakers });
  const recognition = joinChunks(results);
  return { ...recognition, words: labelByChannel(recognition.words, channels) };
}

/** Loads the model, and gives a function that takes one file through the pipeline's steps. */
export async function openTranscriber(
  options: TranscribeOptions,
): Promise<(file: string) => Promise<Transcript>> {
  const recogniser = await loadRecogniser(options.model);

  return (file) =>
    withScratchFolder(async (folder) => {
      const wavPath = join(folder, 'sound.wav');
      const progress = new ProgressLine();
      try {
        const media = await prepareAudio({
          source: { path: file },
          wavPath,
          track: options.track,
          // Decoding is over in a moment for most files, which isn't worth lines in a log.
          onProgress: (done) =>
            process.stderr.isTTY && progress.show(`Reading ${basename(file)}`, done),
        });
        const recognition = await recogniseWav(recogniser, wavPath, media, {
          ...options,
          onProgress: (done) => progress.show(`Transcribing ${basename(file)}`, done),
        });
        return createTranscript(recognition, media);
      } finally {
        progress.clear();
      }
    });
}
