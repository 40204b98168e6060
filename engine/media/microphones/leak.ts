/**
 * One microphone's sound gets into another by bleed across a room, or because the other is a copy
 * or a mix. Each of these leaks keeps the other's level at or above its own, less a fixed loss.
 */
import { SLICE_MS } from '../check/level-meter.ts';
import { percentile } from '../check/syllables.ts';
import { levelAt, type Loudness, topDb } from './loudness.ts';

/** Leaks are measured on a sample of a microphone's loud slices: those within this of its top. */
const LOUD_RANGE_DB = 10;
const SAMPLE_SLICES = 1000;
/** Even someone who talks all the while is between words for this share of the time. */
const LEAST_PAUSE_SHARE = 0.15;
/** A loudspeaker, or a recorder's offset, delays a leak by up to this. */
const MAX_LAG_SLICES = 500 / SLICE_MS;
/** A leak varies by about this much with the pitch of the voice, and as the speaker moves. */
export const CLEAR_DB = 9;
/** A voice that is this near a track's own speaking level is mixed into it. */
const MIXED_IN_DB = -8;
/** A mix is often compressed, which lifts a voice's soft parts, and its pauses, towards its top. */
const COMPRESSION = { liftDb: 20, pausesDb: -18, topDb: 4 };

/** A microphone, and the slices that are taken for its own, in order. */
export interface OwnSound {
  loudness: Loudness;
  own: number[];
}

export class Leak {
  /** The level that it arrives at, against its level at home. */
  readonly gainDb: number = -Infinity;
  /** Whether it is as loud as whatever else is said there. */
  readonly isMixedIn: boolean;
  private readonly lagSlices: number = 0;
  private readonly topDb: number;

  constructor(
    private readonly from: OwnSound,
    into: Loudness,
  ) {
    const { levels } = from.loudness;
    const homeDb = topDb(from.loudness, from.own);
    const loud = from.own.filter((slice) => levelAt(levels, slice) >= homeDb - LOUD_RANGE_DB);
    const sample = loud.filter((_, index) => index % Math.ceil(loud.length / SAMPLE_SLICES) === 0);

    for (let lag = -MAX_LAG_SLICES; lag <= MAX_LAG_SLICES; lag++) {
      const gains = sample.map((at) => levelAt(into.levels, at + lag) - levelAt(levels, at));
      const gainDb = percentile(gains, LEAST_PAUSE_SHARE);
      if (gainDb > this.gainDb) [this.gainDb, this.lagSlices] = [gainDb, lag];
    }
    this.topDb = homeDb + this.gainDb;
    this.isMixedIn = this.topDb >= into.speakingDb + MIXED_IN_DB;
  }

  /** The most that it could account for in a slice. */
  ceilingDb(slice: number): number {
    const expectedDb = levelAt(this.from.loudness.reach, slice - this.lagSlices) + this.gainDb;
    if (!this.isMixedIn) return expectedDb + CLEAR_DB;
    const liftedDb = Math.min(expectedDb + COMPRESSION.liftDb, this.topDb + COMPRESSION.topDb);
    return Math.max(expectedDb + CLEAR_DB, liftedDb, this.topDb + COMPRESSION.pausesDb);
  }
}
