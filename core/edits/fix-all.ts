import { checkCues, type CheckedCue } from '../captions/checks.ts';
import { divide, refit, type TextRules } from '../captions/fit.ts';
import { spaceOut } from '../captions/space-out.ts';
import { MAX_LINGER_MS } from '../captions/time-cues.ts';
import type { CaptionPreset, Cue, Transcript } from '../transcript/model.ts';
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
    withCues(state, trackId, fixTimes(check(state), style.preset, state.durationMs));
  const reshape = (state: Transcript): Transcript =>
    withCues(state, trackId, fixShapes(check(state), style));
  return retime(reshape(retime(reshape(transcript))));
}

function fixShapes(cues: readonly CheckedCue[], style: TextRules): Cue[] {
  return cues.flatMap(({ cue, words, problems }, index) => {
    const nextStartMs = cues[index + 1]?.startMs ?? Infinity;
    const spokenUntilMs = words.at(-1)?.endMs ?? 0;
    if (problems.includes('long') && spokenUntilMs - cue.startMs > style.preset.maxDurationMs) {
      return divide(cue, words, style, nextStartMs);
    }
    const isOverfull = problems.includes('line-length') || problems.includes('lines');
    return isOverfull ? refit(cue, words, style, nextStartMs) : [cue];
  });
}

function fixTimes(cues: readonly CheckedCue[], preset: CaptionPreset, durationMs: number): Cue[] {
  const { minGapMs, minDurationMs, maxDurationMs, maxCharactersPerSecond } = preset;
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
    const readingMs = Math.min(Math.ceil((1000 * length) / maxCharactersPerSecond), maxDurationMs);
    const placedMs = starts[index] ?? cue.startMs;

    const lingersUntilMs = (words.at(-1)?.endMs ?? 0) + MAX_LINGER_MS;
    const wantedEndMs = Math.max(
      cue.endMs,
      placedMs + Math.max(1, minDurationMs),
      Math.min(placedMs + readingMs, lingersUntilMs),
    );
    const latestEndMs = (starts[index + 1] ?? closeMs) - minGapMs;
    const endMs = Math.min(wantedEndMs, latestEndMs, placedMs + Math.max(1, maxDurationMs));

    // A cue comes up early only if that is enough to mend it.
    const readableFromMs = endMs - readingMs;
    const canLead = readableFromMs >= Math.max(earliestMs, placedMs - MAX_LEAD_MS);
    const startMs = canLead ? Math.min(placedMs, readableFromMs) : placedMs;

    earliestMs = endMs + minGapMs;
    return startMs === cue.startMs && endMs === cue.endMs ? cue : { ...cue, startMs, endMs };
  });
}
