import { describe, expect, test } from 'vitest';
import { indexAt, indexStartedBy } from '#web/product/player/timeline.ts';
import { barsOf } from '#web/product/player/waveform-bars.ts';

describe('finding what is spoken', () => {
  const spans = [
    { startMs: 100, endMs: 200 },
    { startMs: 200, endMs: 300 },
    { startMs: 900, endMs: 1000 },
  ];

  test.each([
    [99, -1, -1],
    [100, 0, 0],
    [200, 1, 1],
    [300, 1, -1],
    [999, 2, 2],
    [5000, 2, -1],
  ])('at %i ms', (ms, started, covering) => {
    expect(indexStartedBy(spans, ms)).toBe(started);
    expect(indexAt(spans, ms)).toBe(covering);
  });

  test('a span can linger into a pause', () => {
    expect(indexAt(spans, 399, 100)).toBe(1);
    expect(indexAt(spans, 400, 100)).toBe(-1);
  });
});

describe('waveform bars', () => {
  test('fill the height, however quiet the recording', () => {
    expect(barsOf(Float32Array.of(0.01, 0.01, 0.02, 0.02), 2)).toEqual([0.5, 1]);
  });

  test('stretch when there are more bars than peaks', () => {
    expect(barsOf(Float32Array.of(0, 1), 4)).toEqual([0, 0, 1, 1]);
  });

  test('are flat for silence, and for no peaks at all', () => {
    expect(barsOf(new Float32Array(10), 2)).toEqual([0, 0]);
    expect(barsOf(new Float32Array(0), 2)).toEqual([0, 0]);
  });
});
