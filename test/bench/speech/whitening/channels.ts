/** What a telephone and a room do to speech. The same seed gives the same line, or the same room. */
import { hiss, louder, mixed, lengthMs } from '#test/support/media-sounds.ts';
import { RATE } from '#test/support/media-writer.ts';
import { dot, range } from '#engine/speech/numbers.ts';
import { addScaled } from '#engine/speech/speakers/vectors.ts';
import { chance } from '../chance.ts';

type Echo = { delay: number; gain: number };

function echoed(sound: Float32Array, echoes: Echo[]) {
  const result = new Float32Array(sound.length);
  for (const { delay, gain } of echoes) addScaled(result.subarray(delay), sound, gain);
  return result;
}

/** A windowed sinc filter, which delays the sound by 2 ms. */
function band(sound: Float32Array, lowHertz: number, highHertz: number) {
  const REACH = 32;
  const below = (hertz: number, lag: number) =>
    lag === 0 ? (2 * hertz) / RATE : Math.sin((2 * Math.PI * hertz * lag) / RATE) / (Math.PI * lag);
  const taps = range(2 * REACH + 1).map((delay) => {
    const lag = delay - REACH;
    const taper = Math.cos((Math.PI * lag) / (2 * REACH)) ** 2;
    return { delay, gain: taper * (below(highHertz, lag) - below(lowHertz, lag)) };
  });
  return echoed(sound, taps);
}

function withHiss(sound: Float32Array, belowDb: number) {
  const noise = hiss(lengthMs(sound), 0);
  const levelDb = 10 * Math.log10(dot(sound, sound) / dot(noise, noise));
  return mixed(sound, louder(noise, levelDb - belowDb));
}

export function overTelephone(sound: Float32Array, seed: number) {
  const between = chance(seed);
  return band(withHiss(sound, between(20, 40)), between(100, 350), between(3300, 3800));
}

export function inRoom(sound: Float32Array, seed: number) {
  const ECHOES = 150;
  const between = chance(seed);
  const [decaySeconds, strength] = [between(0.2, 0.7), between(0.1, 0.4)];
  const echoes = range(ECHOES).map(() => {
    const lateness = between(0.01, 0.6);
    const gain = strength * between(-1.7, 1.7) * 1000 ** -lateness;
    return { delay: Math.round(lateness * decaySeconds * RATE), gain };
  });
  return withHiss(echoed(sound, [{ delay: 0, gain: 1 }, ...echoes]), between(15, 35));
}
