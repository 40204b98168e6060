// All that a render needs besides the recording, so that later edits can't reach it.
import { z } from 'zod';
import { EditRefused } from '../edits/refusal.ts';
import { clockTime } from '../formats/timecode.ts';
import { undrawable } from '../looks/fonts.ts';
import { TimeSpan, Transcript } from '../transcript/model.ts';
import { clipCaptions } from './clip-captions.ts';
import { ClipClock } from './clip-clock.ts';
import { Backdrop, type Cut, Framing } from './clip.ts';
import { keptSpans, type Speech } from './kept-spans.ts';

export const CutPlan = z.object({
  spans: z.array(TimeSpan),
  framing: Framing,
  backdrop: Backdrop,
  /** One track, on the clock of the spans. */
  captions: Transcript.nullable(),
});
export type CutPlan = z.infer<typeof CutPlan>;

export const SubtitleTrack = z.object({ name: z.string(), transcript: Transcript });
export type SubtitleTrack = z.infer<typeof SubtitleTrack>;

/** Cuts follow `speech`, which is what was said. The captions may be from another version. */
export function planCut(speech: Speech, document: Transcript, cut: Cut): CutPlan {
  const spans = keptSpans(speech, cut);
  if (spans.length === 0) throw new EditRefused('Nothing of the recording is left in this clip.');
  const captions = cut.hasCaptions ? clipCaptions(document, cut, new ClipClock(spans)) : null;
  return { spans, framing: cut.framing, backdrop: cut.backdrop, captions };
}

/** An empty box can't be taken out of a finished video, so it is refused before. */
export function requireDrawable({ captions }: CutPlan): void {
  const words = captions?.words ?? [];
  const [missing] = undrawable(words.map(({ text }) => text.normalize('NFC')).join(''));
  if (missing === undefined) return;
  const startMs = words.find(({ text }) => text.includes(missing))?.startMs ?? 0;
  throw new EditRefused(
    `None of our fonts has “${missing}”, which is in the captions at ${clockTime(startMs)}. Change it, or add the subtitles as a track that can be switched on.`,
  );
}
