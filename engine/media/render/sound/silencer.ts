import type { TimeSpan } from '#core/transcript/model.ts';

/** Sound that stopped dead would click, so it fades just outside each span. */
const FADE_MS = 10;

/** Gives a function that takes a sound's blocks in order, and silences these spans in them. */
export function silencer(
  spans: readonly TimeSpan[],
  rate: number,
): (...channels: Float32Array[]) => void {
  const toSamples = (ms: number): number => Math.round((ms * rate) / 1000);
  const fade = toSamples(FADE_MS);
  const silences = spans.map(({ startMs, endMs }) => ({
    from: toSamples(startMs),
    to: toSamples(endMs),
  }));
  let passed = 0;

  return (...channels) => {
    const start = passed;
    passed += channels[0]?.length ?? 0;
    for (const { from, to } of silences) {
      for (let at = Math.max(start, from - fade); at < Math.min(passed, to + fade); at++) {
        const gain = Math.max(0, from - at, at - to) / fade;
        for (const samples of channels) samples[at - start] = (samples[at - start] ?? 0) * gain;
      }
    }
  };
}
