import { checkCues, type CheckedCue, readingMs } from '../captions/checks.ts';
import { bestBreaks, divide, fits, refit } from '../captions/fit.ts';
import type { TextRules } from '../captions/layout.ts';
import { isPlaced } from '../captions/placement.ts';
import { spaceOut } from '../captions/space-out.ts';
import { mayOverlap, overlappingOnPurpose } from '../captions/structure.ts';
import { MAX_LINGER_MS } from '../captions/time-cues.ts';
import { type Clock, cuesOnFrames, presetOnFrames } from '../frames/on-frames.ts';
import type { CaptionPreset, Cue, Transcript } from '../transcript/model.ts';
import { snapToShots } from './snap-to-shots.ts';
import { styleOf, trackOf, withCues } from './track-access.ts';

/** How much sooner a cue may come up so that it can be read. */
const MAX_LEAD_MS = 300;

/**
 * Mends what can be mended without changing a word: first lines, then times. What stays is mostly
 * speech that is too fast to read, which only a shorter text can mend.
 */
export function fixAll(transcript: Transcript, trackId: string): Transcript {
  const style = styleOf(transcript, trackId);
  const check = (state: Transcript): CheckedCue[] => checkCues(state, trackOf(state, trackId));

  // Cues that start together have no time of their own to be divided in, so times come first too.
  const retime = (state: Transcript): Transcript =>
    withCues(state, trackId, retimed(check(state), style.preset, state));
  const reshape = (state: Transcript): Transcript =>
    withCues(state, trackId, fixShapes(check(state), style));
  return snapToShots(retime(reshape(retime(reshape(transcript)))), trackId);
}

/** A sign or a second voice that shows over other cues keeps its times, and is in nobody's way. */
function retimed(checked: readonly CheckedCue[], preset: CaptionPreset, clock: Clock): Cue[] {
  const overlapping = overlappingOnPurpose(checked.map(({ cue }) => cue));
  const isOverlay = ({ cue }: CheckedCue): boolean =>
    overlapping.has(cue) && (isPlaced(cue) || cue.layer !== undefined);
  const beneath = checked.filter((each) => !isOverlay(each));
  const mended = fixTimes(beneath, presetOnFrames(preset, clock), clock.durationMs);
  const framed = cuesOnFrames(mended, preset, clock).values();

  let earliestMs = 0;
  return checked.map((each) => {
    const [cue = each.cue] = isOverlay(each)
      ? cuesOnFrames(
          [
            {
              ...each.cue,
              endMs: Math.min(each.endMs, each.startMs + longestMsOf(each.cue, preset)),
            },
          ],
          preset,
          clock,
        )
      : [framed.next().value];
    earliestMs = Math.max(earliestMs, cue.startMs);
    if (earliestMs === cue.startMs) return cue;
    return { ...cue, startMs: earliestMs, endMs: Math.max(cue.endMs, earliestMs + 1) };
  });
}

/** A sign stays for as long as it was given. */
function longestMsOf(cue: Cue, { maxDurationMs }: CaptionPreset): number {
  return Math.max(1, maxDurationMs, isPlaced(cue) ? cue.endMs - cue.startMs : 0);
}

function fixShapes(cues: readonly CheckedCue[], style: TextRules): Cue[] {
  return cues.flatMap(({ cue, words, problems }, index) => {
    const next = cues[index + 1]?.cue;
    const nextStartMs = next?.startMs ?? Infinity;
    // Its parts would have to start before the cue that shows along with it.
    if (next && nextStartMs < cue.endMs && mayOverlap(cue, next)) {
      return fits(cue, words, style) ? cue : { ...cue, breaks: bestBreaks(words, style, cue) };
    }
    const spokenUntilMs = words.at(-1)?.endMs ?? 0;
    if (problems.includes('long') && spokenUntilMs - cue.startMs > style.preset.maxDurationMs) {
      return divide(cue, words, style, nextStartMs);
    }
    const isOverfull = problems.includes('line-length') || problems.includes('lines');
    return isOverfull ? refit(cue, words, style, nextStartMs) : [cue];
  });
}

function fixTimes(cues: readonly CheckedCue[], preset: CaptionPreset, durationMs: number): Cue[] {
  const { minGapMs, minDurationMs, maxDurationMs, closeGapsUnderMs = 0 } = preset;
  // Cues that start after the recording need a shift or a stretch, not to be piled up at its end.
  const last = cues.at(-1);
  const horizonMs = last && last.startMs >= durationMs ? last.endMs : durationMs;
  const closeMs = Math.max(horizonMs, cues.length * (1 + minGapMs)) + minGapMs;

  const starts = spaceOut(
    cues.map((cue) => cue.startMs),
    { wantedMs: minDurationMs + minGapMs, leastMs: 1 + minGapMs, closeMs },
  );

  let earliestMs = 0;
  return cues.map(({ cue, lineLengths, words }, index) => {
    const length = lineLengths.reduce((sum, lineLength) => sum + lineLength, 0);
    const neededMs = Math.min(Math.ceil(readingMs(words, length, preset)), maxDurationMs);
    const placedMs = starts[index] ?? cue.startMs;

    const lingersUntilMs = (words.at(-1)?.endMs ?? 0) + MAX_LINGER_MS;
    const wantedEndMs = Math.max(
      cue.endMs,
      placedMs + Math.max(1, minDurationMs),
      Math.min(placedMs + neededMs, lingersUntilMs),
    );
    const latestEndMs = (starts[index + 1] ?? closeMs) - minGapMs;
    const closesGap = (starts[index + 1] ?? Infinity) - wantedEndMs < closeGapsUnderMs;
    const endMs = Math.min(
      closesGap ? Infinity : wantedEndMs,
      latestEndMs,
      placedMs + longestMsOf(cue, preset),
    );

    // A cue comes up early only if that is enough to mend it.
    const readableFromMs = endMs - neededMs;
    const clearMs = index > 0 ? earliestMs + closeGapsUnderMs : 0;
    const canLead = readableFromMs >= Math.max(clearMs, placedMs - MAX_LEAD_MS);
    const startMs = canLead ? Math.min(placedMs, readableFromMs) : placedMs;

    earliestMs = endMs + minGapMs;
    return startMs === cue.startMs && endMs === cue.endMs ? cue : { ...cue, startMs, endMs };
  });
}
