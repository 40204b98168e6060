import { refit } from '../captions/fit.ts';
import { cueLines } from '../captions/render-cues.ts';
import { textLengthIn } from '../captions/text-length.ts';
import type { CaptionTrack, Cue, Transcript } from '../transcript/model.ts';
import { wordsOf } from '../transcript/positions.ts';
import type { Look } from './look.ts';
import { spokenLines, typeset, widthOf } from './typeset.ts';

/** A cue that is a little too wide is set smaller, which keeps the lines that someone chose. */
const SHRINKS_TO = 0.9;

interface Fitting {
  transcript: Transcript;
  track: CaptionTrack;
  look: Look;
  /** How many ems there are across the picture. */
  room: number;
}

/** The cue itself or, where its lines are too long for the picture, shorter cues in its time. */
export function fitToPicture(cue: Cue, { transcript, track, look, room }: Fitting): Cue[] {
  const { language } = transcript;
  const words = wordsOf(transcript.words, cue);
  const widths = spokenLines(words, cue).map((line) => widthOf(typeset(line, look, language)));
  const widest = Math.max(...widths);
  if (room / widest >= SHRINKS_TO) return [cue];

  const length = textLengthIn(language)(cueLines(words, cue)[widths.indexOf(widest)] ?? '');
  const preset = {
    ...track.preset,
    maxLineLength: Math.max(1, Math.floor((length * room) / widest)),
    maxLines: Math.max(2, track.preset.maxLines),
    minGapMs: 0,
    minDurationMs: 0,
  };
  const parts = refit(cue, words, { language, preset });
  // Together they show for exactly as long as the cue would have.
  return parts.map((part, index) => ({
    ...part,
    startMs: index === 0 ? cue.startMs : part.startMs,
    endMs: parts[index + 1]?.startMs ?? cue.endMs,
  }));
}
