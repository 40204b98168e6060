import { soundOf } from '../sampled-words.ts';
import type { Judge, SampledWord } from '../sampled-words.ts';
import { centreOf, difference, spreadPick } from '../vectors.ts';
import type { VoiceSample } from '../voices.ts';
import { findVoices } from './cluster.ts';
import { VoiceSpace } from './voice-space.ts';

/** Voices are found among this many phrases at most. Every word is then compared with them. */
const MAX_PHRASES = 800;

/** Finds the voices in samples that only their own recording explains. */
export function whisperJudge(
  phrases: readonly SampledWord[][],
  count: 'auto' | number,
  samples: readonly VoiceSample[],
): Judge {
  const sounds = spreadPick(phrases, MAX_PHRASES).map(soundOf);
  const space = new VoiceSpace(samples);
  const origin = centreOf(sounds).vector;
  const points = sounds.map(({ vector, weight }) => ({
    vector: space.place(difference(vector, origin)),
    weight,
  }));
  const voices = findVoices(points, count).map((voice) => space.nearnessTo(voice));

  return ({ vector, weight }) => {
    const centred = difference(vector, origin);
    return voices.map((nearnessOf) => weight * nearnessOf(centred));
  };
}
