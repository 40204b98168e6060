import { at, dot } from '../numbers.ts';
import { addScaled } from '../speakers/vectors.ts';
import { unpackVector } from '../speakers/voices.ts';
import whitening from './whitening.json' with { type: 'json' };

const CENTRE = Float32Array.from(whitening.centre);
const SPREADS = Float32Array.from(whitening.spreads);
/** At right angles. The square of each one's length is the share to take away along it. */
const DIRECTIONS = whitening.directions.map(unpackVector);

/**
 * Plays down the ways in which one voice varies with its words, its room and its line, which leaves
 * the ways in which voices differ. It is the same for every recording, so that they can be compared.
 *
 * test/bench/speech/whitening makes its numbers, for the published weights. A checkpoint of another
 * width is left as it is.
 */
export function whiten(voice: Float32Array): Float32Array {
  if (voice.length !== CENTRE.length) return voice;
  const vector = voice.map(
    (value, channel) => (value - at(CENTRE, channel)) / at(SPREADS, channel),
  );
  for (const direction of DIRECTIONS) addScaled(vector, direction, -dot(vector, direction));
  return vector;
}
