import { clamp, quantile } from '../numbers.ts';
import { measureLevels } from './levels.ts';

const TARGET_DB = -20;
const MAX_GAIN_DB = 50;

/** Models hear quiet speech worse, so this raises a window's loud moments to a usual level. */
export function raiseLevel(samples: Float32Array): Float32Array {
  const gainDb = clamp(TARGET_DB - quantile(measureLevels(samples), 0.95), 0, MAX_GAIN_DB);
  const gain = 10 ** (gainDb / 20);
  return samples.map((sample) => sample * gain);
}
