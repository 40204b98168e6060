import type { HeardWord, TimeSpan } from '#core/transcript/model.ts';
import type { ChunkResult } from '../chunk-result.ts';
import type { Chunk } from '../chunks.ts';
import { sum } from '../numbers.ts';
import { TICK_MS, bridge, lengthOf, ticks } from '../signal/levels.ts';
import type { Span } from '../signal/levels.ts';
import { toSamples } from '../signal/pcm.ts';
import { packVector } from '../speakers/voices.ts';
import { loadModel } from './model.ts';
import type { Model } from './model.ts';
import { languageTag, whisperLanguage } from './prompt.ts';
import { sampleVoices } from './sample-voices.ts';
import type { TapeVoice } from './sample-voices.ts';
import { closeSessions } from './sessions.ts';
import { Tape } from '../signal/tape.ts';
import { transcribeTape } from './transcribe-tape.ts';
import type { WrittenPassage } from './write-down.ts';

export interface RecogniseOptions {
  /** A tag such as `de` or `pt-BR`. Without it, each passage is written in the language spoken. */
  language?: string;
  /** Write English, whatever is spoken. */
  translate: boolean;
  /** Names and terms to spell as given, the most important first. */
  vocabulary: string[];
  /** Sample the voices, so that `joinChunks` can tell speakers apart. */
  speakers: boolean;
  /** Called with the share of the chunk that is done, from 0 to 1. */
  onProgress?: (fraction: number) => void;
}

export interface Recogniser {
  /** `pcm` is the chunk's byte range of the WAV. */
  recognise(pcm: Uint8Array, chunk: Chunk, options: RecogniseOptions): Promise<ChunkResult>;
  /** Frees the model's memory. */
  close(): Promise<void>;
}

/** Speech goes on across a pause that is shorter than this. */
const BREATH = ticks(1000);

function msByLanguage(passages: WrittenPassage[], translate: boolean): Record<string, number> {
  const totals: Record<string, number> = {};
  for (const { language, words } of passages.filter((passage) => passage.words.length > 0)) {
    const written = translate ? 'en' : languageTag(language);
    totals[written] = (totals[written] ?? 0) + sum(words.map(lengthOf)) * TICK_MS;
  }
  return totals;
}

async function recognise(
  model: Model,
  pcm: Uint8Array,
  chunk: Chunk,
  options: RecogniseOptions,
): Promise<ChunkResult> {
  const { translate, vocabulary, onProgress = () => undefined } = options;
  const language = options.language ? whisperLanguage(model, options.language) : undefined;
  const tape = new Tape(toSamples(pcm));
  const voices: TapeVoice[] = [];
  const { passages, wordless } = await transcribeTape(model, tape, {
    language,
    translate,
    vocabulary,
    onProgress,
    onSound(window, sound) {
      if (!options.speakers) return;
      voices.push(...sampleVoices(tape, window, sound, { isFirstChunk: chunk.index === 0 }));
    },
  });

  const inOrder = (a: Span, b: Span): number => a.start - b.start;
  const onClock = ({ start, end }: Span): TimeSpan => ({
    startMs: chunk.startMs + start * TICK_MS,
    endMs: chunk.startMs + end * TICK_MS,
  });
  const words = passages.flatMap((passage) => passage.words).sort(inOrder);
  const speech = [...words, ...wordless].flatMap((span) => tape.locate(span)).sort(inOrder);
  onProgress(1);
  return {
    index: chunk.index,
    words: words.map(({ start, end, ...word }): HeardWord => ({
      ...word,
      ...onClock(tape.place({ start, end })),
    })),
    languages: msByLanguage(passages, translate),
    speech: bridge(speech, BREATH).map(onClock),
    voices: voices
      .filter((voice) => words.some(({ start, end }) => start < voice.end && voice.start < end))
      .map(({ vector, ...span }) => ({ ...onClock(tape.place(span)), ...packVector(vector) })),
  };
}

/** Loads the built model in a folder. Keep the recogniser for as long as there are chunks. */
export async function openRecogniser(modelFolder: string): Promise<Recogniser> {
  const model = await loadModel(modelFolder);
  return {
    recognise: (pcm, chunk, options) => recognise(model, pcm, chunk, options),
    close: () => closeSessions(model),
  };
}
