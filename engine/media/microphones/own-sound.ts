import { countWhile, splitIntoRuns } from '#core/transcript/runs.ts';
import { SLICE_MS } from '../check/level-meter.ts';
import { CLEAR_DB, Leak, type OwnSound } from './leak.ts';
import { levelAt, type Loudness, topDb } from './loudness.ts';

/** Two tracks nearer in level than this are equally likely to be a sound's source. */
const SAME_LEVEL_DB = 3;
const MAX_PAUSE_SLICES = 600 / SLICE_MS;
/** Less own sound than this, between two pauses, is a click. */
const MIN_PHRASE_SLICES = 150 / SLICE_MS;
/** Someone who speaks at all says this much at once, at some time. */
const MIN_UTTERANCE_SLICES = 500 / SLICE_MS;
/** Sound this near to a speaker's top is somebody's speech, unless it is the edge of a word. */
const SPEECH_RANGE_DB = 15;
const EDGE_SLICES = 200 / SLICE_MS;

/** How many of the slices, which are in order, lie from `start` and before `end`. */
export function countWithin(slices: number[], start: number, end: number): number {
  return countWhile(slices, (slice) => slice < end) - countWhile(slices, (slice) => slice < start);
}

/** Of two microphones with the same sound: the louder, or else the one with less besides. */
function isLikelierSource(one: OwnSound, other: OwnSound, leadDb: number): boolean {
  if (Math.abs(leadDb) > SAME_LEVEL_DB) return leadDb > 0;
  return one.own.length <= other.own.length;
}

/** Each microphone's own sound, given a guess at it. */
function refine(guesses: OwnSound[]): OwnSound[] {
  const microphones = guesses.map((guess) => ({ ...guess, leaks: new Array<Leak>() }));
  for (const [index, one] of microphones.entries()) {
    for (const other of microphones.slice(index + 1)) {
      const out = new Leak(one, other.loudness);
      const back = new Leak(other, one.loudness);
      // Leaks that lose nothing there and back are one sound, which goes one way only.
      const isOneSound = out.gainDb + back.gainDb > -CLEAR_DB || (out.isMixedIn && back.isMixedIn);
      const goesOut = isLikelierSource(one, other, (back.gainDb - out.gainDb) / 2);
      if (!isOneSound || goesOut) other.leaks.push(out);
      if (!isOneSound || !goesOut) one.leaks.push(back);
    }
  }
  return microphones.map(({ loudness, leaks }) => {
    const clear = loudness.voiced.filter((slice) =>
      leaks.every((leak) => levelAt(loudness.levels, slice) > leak.ceilingDb(slice)),
    );
    return { loudness, own: withoutStrays(clear) };
  });
}

export function phrasesOf(slices: number[]): [number, ...number[]][] {
  return splitIntoRuns(slices, (previous, slice) => slice - previous > MAX_PAUSE_SLICES);
}

function withoutStrays(slices: number[]): number[] {
  const phrases = phrasesOf(slices).filter(({ length }) => length >= MIN_PHRASE_SLICES);
  return phrases.some(({ length }) => length >= MIN_UTTERANCE_SLICES) ? phrases.flat() : [];
}

/** Where bleed is so heavy that speech is clear nowhere, it goes to whoever has it loudest. */
function withUnclaimedSpeech(sounds: OwnSound[]): OwnSound[] {
  const speakers = sounds
    .filter(({ own }) => own.length > 0)
    .map(({ loudness, own }) => ({ loudness, own, topDb: topDb(loudness, own) }));
  const isClaimed = (slice: number): boolean =>
    speakers.some(({ own }) => countWithin(own, slice - EDGE_SLICES, slice + EDGE_SLICES) > 0);
  const loudestAt = (slice: number): Loudness | undefined => {
    const levels = speakers.map((each) => levelAt(each.loudness.levels, slice) - each.topDb);
    return speakers[levels.indexOf(Math.max(-SPEECH_RANGE_DB, ...levels))]?.loudness;
  };

  return sounds.map(({ loudness, own }) => {
    const unclaimed = loudness.voiced.filter((at) => !isClaimed(at) && loudestAt(at) === loudness);
    return { loudness, own: withoutStrays([...own, ...unclaimed].sort((a, b) => a - b)) };
  });
}

/**
 * What stands clear of every leak in each microphone, in the order given. One that is silent, a
 * copy, or a mix of the others has nothing.
 */
export function findOwnSounds(microphones: Loudness[]): OwnSound[] {
  const everything = microphones.map((loudness) => ({ loudness, own: loudness.voiced }));
  // The first round takes bleed for a microphone's own, which misjudges one that is rarely used.
  return withUnclaimedSpeech(refine(refine(everything)));
}
