import type { HeardWord, TimeSpan } from '#core/transcript/model.ts';
import { splitIntoRuns } from '#core/transcript/runs.ts';
import { applyVocabulary } from '#core/transcript/vocabulary.ts';
import type { ChunkResult } from './chunk-result.ts';
import type { Chunk } from './chunks.ts';
import { hearWithGuide } from './guide/hear.ts';
import type { HeardTapeWord, Hearing, HearingOptions } from './hearing.ts';
import type { Lineup } from './lineup.ts';
import { ModelSlots } from './model-slots.ts';
import { sampleVoices } from './parakeet/sample-voices.ts';
import type { TapeVoice } from './parakeet/sample-voices.ts';
import { TICK_MS, bridge, lengthOf, ticks } from './signal/levels.ts';
import type { Span } from './signal/levels.ts';
import { toSamples } from './signal/pcm.ts';
import { Tape } from './signal/tape.ts';
import { PARAKEET_SPACE, WHISPER_SPACE, packVector } from './speakers/voices.ts';
import { hearWithWhisper } from './whisper/hear.ts';
import { withoutFillers } from './words/fillers.ts';

/** Speech goes on across a pause that is shorter than this. */
const BREATH = ticks(1000);

export interface RecogniseOptions extends HearingOptions {
  lineup: Lineup;
}

function msByLanguage(words: readonly HeardTapeWord[]): Record<string, number> {
  const totals: Record<string, number> = {};
  for (const word of words) {
    totals[word.language] = (totals[word.language] ?? 0) + lengthOf(word) * TICK_MS;
  }
  return totals;
}

function fluent(words: readonly HeardTapeWord[]): HeardTapeWord[] {
  const runs = splitIntoRuns(words, (previous, word) => previous.language !== word.language);
  return runs.flatMap((run) => withoutFillers(run, run[0].language));
}

/** The one way to recognise a chunk. It keeps its models open, so keep it while there are chunks. */
export class Recogniser {
  private readonly slots = new ModelSlots();

  /** `pcm` is the chunk's byte range of the WAV. */
  async recognise(pcm: Uint8Array, chunk: Chunk, options: RecogniseOptions): Promise<ChunkResult> {
    const { lineup, vocabulary } = options;
    const tape = new Tape(toSamples(pcm));
    const hearing = await this.hear(tape, chunk, options);
    const voices = options.speakers ? await this.voicesOf(tape, hearing, options) : [];
    const words = options.verbatim ? hearing.words : fluent(hearing.words);
    options.onProgress(1);

    const onClock = ({ start, end }: Span): TimeSpan => ({
      startMs: chunk.startMs + start * TICK_MS,
      endMs: chunk.startMs + end * TICK_MS,
    });
    const placed = words.map(({ start, end, language, ...word }): HeardWord => ({
      ...word,
      ...onClock(tape.place({ start, end })),
    }));
    const speech = [...words, ...hearing.wordless].flatMap((span) => tape.locate(span));
    speech.sort((a, b) => a.start - b.start);
    return {
      version: 1,
      index: chunk.index,
      // Whisper copies a name's spelling from its prompt. Parakeet is only drawn to its letters.
      words: lineup.lead === 'guide' ? applyVocabulary(placed, vocabulary) : placed,
      languages: msByLanguage(words),
      speech: bridge(speech, BREATH).map(onClock),
      voices: voices.map(({ vector, ...span }) => ({
        ...onClock(tape.place(span)),
        ...packVector(vector),
      })),
      voiceSpace: lineup.parakeet ? PARAKEET_SPACE : WHISPER_SPACE,
      models: hearing.models,
      notices: [...lineup.notices, ...hearing.notices],
    };
  }

  /** Frees the models' memory. */
  close(): Promise<void> {
    return this.slots.close();
  }

  private async hear(tape: Tape, chunk: Chunk, options: RecogniseOptions): Promise<Hearing> {
    const { lineup } = options;
    if (lineup.lead === 'guide') return hearWithGuide(this.slots, lineup, tape, options);

    const model = await options.provide({ name: lineup.whisper });
    const heard = await hearWithWhisper(await this.slots.whisper(model), tape, {
      ...options,
      isFirstChunk: chunk.index === 0,
    });
    return { ...heard, models: [model.title], notices: [] };
  }

  private async voicesOf(
    tape: Tape,
    { words, whisperVoices = [], parakeetWindows = [] }: Hearing,
    { lineup, provide }: RecogniseOptions,
  ): Promise<TapeVoice[]> {
    if (!lineup.parakeet) {
      return whisperVoices.filter((voice) =>
        words.some(({ start, end }) => start < voice.end && voice.start < end),
      );
    }
    const model = await this.slots.lowerParakeet(await provide({ name: lineup.parakeet }));
    return sampleVoices(model, tape, words, parakeetWindows);
  }
}
