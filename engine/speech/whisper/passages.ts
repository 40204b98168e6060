import { spansBetween } from '../signal/levels.ts';
import type { Span } from '../signal/levels.ts';
import { encode, toFrames } from './encode.ts';
import type { Encoding } from './encode.ts';
import { findLanguageChanges } from './languages.ts';
import type { Model } from './model.ts';
import { probe, urgeToDescribe } from './probe.ts';
import type { Tape } from '../signal/tape.ts';
import type { Evidence } from './verdict.ts';

/** Up to a window of the tape, in one language, encoded and ready to be written down. */
export interface Passage extends Encoding, Evidence {
  span: Span;
}

export interface ListenOptions {
  splitLanguages: boolean;
  /** Called as each window is done, with its `sound` from the lower encoder. */
  onWindow?: (span: Span, sound: Float32Array[]) => void;
}

/** Encodes windows of the tape, and takes Whisper's first impression of each. */
export async function listen(
  model: Model,
  tape: Tape,
  windows: readonly Span[],
  { splitLanguages, onWindow }: ListenOptions,
): Promise<Passage[]> {
  const heard: (Encoding & { span: Span })[] = [];
  for (const window of windows) {
    const lower = await toFrames(model, tape.samplesOf(window));
    const whole = await encode(model, lower);
    const cutCosts = tape.cutCosts.subarray(window.start, window.end);
    const changes = splitLanguages ? await findLanguageChanges(model, whole, cutCosts) : [];

    const cuts = changes.map((tick) => window.start + tick);
    for (const span of spansBetween([window.start, ...cuts, window.end])) {
      const encoding =
        cuts.length === 0
          ? whole
          : await encode(model, await toFrames(model, tape.samplesOf(span)));
      heard.push({ ...encoding, span });
    }
    onWindow?.(window, lower.sound);
  }

  const audio = heard.map(({ encoded }) => encoded);
  const impressions = await probe(model, audio);
  const urges = await urgeToDescribe(model, audio);
  return heard.flatMap((passage, index) => {
    const impression = impressions[index];
    return impression ? [{ ...passage, impression, urgeToDescribe: urges[index] ?? 0 }] : [];
  });
}
