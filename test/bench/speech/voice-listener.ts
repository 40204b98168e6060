/** Transcribes in this process, since the command line doesn't give out a file's voices. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { defaultModelCache, hubEndpoint } from '#bin/model-cache.ts';
import { prepareAudio } from '#engine/media/prepare-audio.ts';
import { finishRecognition } from '#engine/speech/finish.ts';
import { chooseLineup } from '#engine/speech/choose-lineup.ts';
import { type ModelName, ensureModel } from '#engine/speech/models/ensure-model.ts';
import { recogniseWav } from '#engine/speech/recognise-wav.ts';
import { Recogniser } from '#engine/speech/recogniser.ts';
import type { Voices } from '#engine/speech/speakers/voices.ts';
import { writeWav } from '#test/support/speech-sounds.ts';
import type { Bench } from './bench.ts';

const OPTIONS = {
  translate: false,
  verbatim: false,
  vocabulary: [],
  speakers: true,
  provide: (model: ModelName) =>
    ensureModel({ ...model, cacheDir: defaultModelCache(), hubEndpoint: hubEndpoint() }),
  onProgress: () => undefined,
};

export class VoiceListener {
  private readonly recogniser = new Recogniser();

  constructor(private readonly bench: Bench) {}

  /** What the bench's folder already holds under the name is labelled, but not heard again. */
  async hear(name: string, sound: Float32Array) {
    const kept = this.bench.path('voices', `${name}.json`);
    if (!existsSync(kept)) writeFileSync(kept, JSON.stringify(await this.recognise(sound)));
    const results = JSON.parse(readFileSync(kept, 'utf8'));
    const { recognition, voices } = finishRecognition(results, { from: 'voices', count: 'auto' });
    return { words: recognition.words, voices: voices as Voices };
  }

  close() {
    return this.recogniser.close();
  }

  private async recognise(sound: Float32Array) {
    const path = writeWav(this.bench.path('voices', 'given.wav'), sound);
    const wavPath = this.bench.path('voices', 'prepared.wav');
    await prepareAudio({ source: { path }, wavPath });
    const lineup = await chooseLineup(this.bench.settings.model, OPTIONS, OPTIONS.provide);
    return recogniseWav(this.recogniser, wavPath, { ...OPTIONS, lineup });
  }
}
