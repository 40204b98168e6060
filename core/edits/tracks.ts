import { bestBreaks, fits, refit } from '../captions/fit.ts';
import { layOutWithin } from '../captions/layout.ts';
import { hasStructure, overlappingOnPurpose } from '../captions/structure.ts';
import { cuesOnFrames } from '../frames/on-frames.ts';
import type { Look } from '../looks/look.ts';
import type { CaptionPreset, Cue, Transcript } from '../transcript/model.ts';
import { wordsOf } from '../transcript/positions.ts';
import { lastOf, splitIntoRuns } from '../transcript/runs.ts';
import { MAX_TRACKS } from './edit.ts';
import { isSame } from './edits-between.ts';
import { checkedName, unusedId } from './names.ts';
import { EditRefused } from './refusal.ts';
import { snapToShots } from './snap-to-shots.ts';
import { trackOf, withTrack } from './track-access.ts';

/** Imported words may go on after the recording ends, and still need cues. */
function endOf({ words, durationMs }: Transcript): number {
  return Math.max(durationMs, words.at(-1)?.endMs ?? 0, words.length);
}

/**
 * Lays some cues out again. Those that a person has built stay whole, with the rest around them:
 * signs, dashed turns, labels, lyrics, deliberate overlaps and, if asked, those timed by hand.
 */
export function reflowed(
  transcript: Transcript,
  old: readonly Cue[],
  preset: CaptionPreset,
  { keepHandTimed }: { keepHandTimed: boolean },
): Cue[] {
  const { language, frames } = transcript;
  const rules = { language, preset, frames };
  const overlapping = overlappingOnPurpose(old);
  const keepsTimes = (cue: Cue): boolean =>
    overlapping.has(cue) || (keepHandTimed && cue.handTimed === true);
  const kept = new Set(
    old.filter((cue) => keepsTimes(cue) || hasStructure(wordsOf(transcript.words, cue), cue)),
  );

  function rewrapped(cue: Cue, latestMs: number): Cue[] {
    const words = wordsOf(transcript.words, cue);
    if (fits(cue, words, rules)) return [cue];
    if (keepsTimes(cue)) return [{ ...cue, breaks: bestBreaks(words, rules, cue) }];
    return refit(cue, words, rules, latestMs);
  }

  const runs = splitIntoRuns(
    old,
    (previous, cue) =>
      kept.has(previous) !== kept.has(cue) || !isSame(previous.placement, cue.placement),
  );
  let earliestMs = 0;
  const cues = runs.flatMap((run, index) => {
    const next = runs[index + 1]?.[0];
    const room = {
      startMs: earliestMs,
      endMs: next ? next.startMs - preset.minGapMs : endOf(transcript),
    };
    const words = wordsOf(transcript.words, { ...run[0], lastWord: lastOf(run).lastWord });
    const isFree = !kept.has(run[0]) && room.endMs - room.startMs >= words.length;
    const { placement } = run[0];
    const laidOut = isFree
      ? layOutWithin(room, words, rules).map((cue) => (placement ? { ...cue, placement } : cue))
      : run.flatMap((cue, at) => rewrapped(cue, (run[at + 1] ?? next)?.startMs ?? Infinity));
    for (const { endMs } of laidOut) earliestMs = Math.max(earliestMs, endMs + preset.minGapMs);
    return laidOut;
  });
  return cuesOnFrames(cues, preset, transcript);
}

export function reflowTrack(
  transcript: Transcript,
  trackId: string,
  preset: CaptionPreset,
  options: { keepHandTimed: boolean },
): Transcript {
  const cues = reflowed(transcript, trackOf(transcript, trackId).cues, preset, options);
  return snapToShots(withTrack(transcript, trackId, { preset, cues }), trackId);
}

/** Adds a last track, laid out from the main one. */
export function addTrack(transcript: Transcript, name: string, preset: CaptionPreset): Transcript {
  const { tracks } = transcript;
  if (tracks.length >= MAX_TRACKS) {
    throw new EditRefused(`A transcript has at most ${MAX_TRACKS} tracks.`);
  }
  const track = {
    id: unusedId('track', tracks),
    name: checkedName(name, tracks, 'track'),
    preset,
    ...(tracks[0]?.voices && { voices: tracks[0].voices }),
    cues: reflowed(transcript, tracks[0]?.cues ?? [], preset, { keepHandTimed: false }),
  };
  return { ...transcript, tracks: [...tracks, track] };
}

export function renameTrack(transcript: Transcript, trackId: string, name: string): Transcript {
  const others = transcript.tracks.filter(({ id }) => id !== trackId);
  return withTrack(transcript, trackId, { name: checkedName(name, others, 'track') });
}

export function setLook(transcript: Transcript, trackId: string, look?: Look): Transcript {
  const tracks = transcript.tracks.map((track) => {
    const { look: _, ...plain } = track;
    return track.id === trackId ? { ...plain, ...(look && { look }) } : track;
  });
  return { ...transcript, tracks };
}

export function removeTrack(transcript: Transcript, trackId: string): Transcript {
  const tracks = transcript.tracks.filter(({ id }) => id !== trackId);
  if (tracks.length === 0) throw new EditRefused('A transcript needs a caption track.');
  return { ...transcript, tracks };
}

/** The first track is the one that the viewer shows, and that an export has unless told. */
export function makeMainTrack(transcript: Transcript, trackId: string): Transcript {
  const main = trackOf(transcript, trackId);
  return { ...transcript, tracks: [main, ...transcript.tracks.filter((track) => track !== main)] };
}
