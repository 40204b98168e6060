import { countWhile, lastOf } from '#core/transcript/runs.ts';
import type { Run } from '#core/transcript/runs.ts';
import { dot, quantile } from '../../numbers.ts';
import { soundOf } from '../sampled-words.ts';
import type { Judge, SampledWord } from '../sampled-words.ts';
import { directionOf, magnitudeOf } from '../vectors.ts';
import { overdivide } from './groups.ts';
import type { Phrase } from './groups.ts';
import { joinGroups } from './join-groups.ts';

/** Phrases are neighbours when their middles are this near. */
const NEIGHBOUR_MS = 8000;
/** The evidence from a second of speech that is wholly a voice's. */
const EVIDENCE_A_SECOND = 3;

interface PlacedPhrase extends Phrase {
  middleMs: number;
  magnitude: number;
}

function place(runs: readonly Run<SampledWord>[]): PlacedPhrase[] {
  const phrases = runs.map((run): PlacedPhrase => {
    const { vector, weight } = soundOf(run);
    return {
      vector: directionOf(vector),
      magnitude: magnitudeOf(vector),
      weight,
      middleMs: (run[0].startMs + lastOf(run).endMs) / 2,
      neighbours: [],
    };
  });
  phrases.sort((a, b) => a.middleMs - b.middleMs);
  const countBefore = (ms: number): number => countWhile(phrases, ({ middleMs }) => middleMs < ms);
  for (const phrase of phrases) {
    const { middleMs } = phrase;
    phrase.neighbours = phrases.slice(
      countBefore(middleMs - NEIGHBOUR_MS),
      countBefore(middleMs + NEIGHBOUR_MS),
    );
  }
  return phrases;
}

/** Finds the voices in whitened samples, where a voice is a direction. */
export function parakeetJudge(runs: readonly Run<SampledWord>[], count: 'auto' | number): Judge {
  const phrases = place(runs);
  const groups = overdivide(phrases, count === 'auto' ? 2 : count);
  const voices = joinGroups(groups, count).map(({ total }) => directionOf(total));

  const magnitudes = phrases.map(({ magnitude }) => magnitude);
  const unit = EVIDENCE_A_SECOND / (quantile(magnitudes, 0.5) || 1);
  return ({ vector, weight }) => voices.map((voice) => unit * weight * dot(vector, voice));
}
