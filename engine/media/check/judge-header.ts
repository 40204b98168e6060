import type { Demuxer } from '../input/demuxer.ts';
import type { Structure } from '../input/structure/structure.ts';
import { refusals } from '../refusals.ts';
import type { DecodingReport } from '../sound/track-decoder.ts';

/**
 * How a file's account of its length compares with what was found in it. `inexact` is harmless
 * to the transcript, but would put a player's seek bar wrong.
 */
export type HeaderVerdict = 'true' | 'inexact' | 'no-length' | 'cut-off';

const TOLERANCE_MS = 500;
/** Formats that are nothing but frames, so that half a frame is the only sign of a cut. */
const BARE_FRAMES = ['aac', 'ac3', 'eac3'];

/** Call this once the packets have been read. */
export function judgeHeader(
  demuxer: Demuxer,
  structure: Structure,
  decoding: DecodingReport,
  measuredMs: number,
): HeaderVerdict {
  const { declaredMs, format } = demuxer.first;
  if (structure.outgrewHeader) return 'no-length';

  const missingMs = (declaredMs ?? 0) - measuredMs;
  // FLAC declares no size, but does count its samples. Many other lengths are FFmpeg's guesses.
  const lacksSamples = format === 'flac' && missingMs > TOLERANCE_MS;
  const endsMidFrame = BARE_FRAMES.includes(format) && decoding.raggedEnd;
  if (structure.cutOff || demuxer.endedBadly || lacksSamples || endsMidFrame) {
    if (structure.mustBeWhole) throw refusals.incomplete();
    return 'cut-off';
  }
  if (declaredMs === undefined) return 'no-length';
  return Math.abs(missingMs) <= TOLERANCE_MS ? 'true' : 'inexact';
}
