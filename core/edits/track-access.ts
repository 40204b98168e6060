import type { TextRules } from '../captions/layout.ts';
import type { CaptionTrack, Cue, Transcript } from '../transcript/model.ts';
import { rangeOf, type Range } from '../transcript/positions.ts';
import { EditRefused } from './refusal.ts';

/** Names one cue. */
export interface CueRef {
  trackId: string;
  index: number;
}

/** Names some neighbouring cues. */
export interface CueRange extends Range {
  trackId: string;
}

export function trackOf({ tracks }: Transcript, trackId: string): CaptionTrack {
  const track = tracks.find(({ id }) => id === trackId);
  if (!track) throw new EditRefused('This transcript has no such caption track.');
  return track;
}

export function cueOf(transcript: Transcript, { trackId, index }: CueRef): Cue {
  const cue = trackOf(transcript, trackId).cues[index];
  if (!cue) throw new EditRefused('There is no such cue.');
  return cue;
}

export function styleOf(transcript: Transcript, trackId: string): TextRules {
  const { language, frames } = transcript;
  return { language, frames, preset: trackOf(transcript, trackId).preset };
}

/** The positions of the words that some cues hold. */
export function wordRangeOf(transcript: Transcript, { trackId, from, to }: CueRange): Range {
  const { firstWord } = cueOf(transcript, { trackId, index: from });
  const { lastWord } = cueOf(transcript, { trackId, index: to - 1 });
  return rangeOf(transcript.words, { firstWord, lastWord });
}

export function withTrack(
  transcript: Transcript,
  trackId: string,
  change: Partial<CaptionTrack>,
): Transcript {
  const changed = trackOf(transcript, trackId);
  const tracks = transcript.tracks.map((track) =>
    track === changed ? { ...track, ...change } : track,
  );
  return { ...transcript, tracks };
}

export function withCues(transcript: Transcript, trackId: string, cues: Cue[]): Transcript {
  return withTrack(transcript, trackId, { cues });
}
