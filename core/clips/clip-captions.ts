import { fewWordsPreset } from '../captions/presets.ts';
import { removeFillers } from '../edits/fillers.ts';
import { withoutPlaceholders } from '../edits/placeholders.ts';
import { substitute } from '../edits/substitute.ts';
import { trackOf } from '../edits/track-access.ts';
import { reflowTrack, setLook } from '../edits/tracks.ts';
import { retimed } from '../frames/retime.ts';
import type { CaptionTrack, TimeSpan, Transcript } from '../transcript/model.ts';
import { rangeOf } from '../transcript/positions.ts';
import type { ClipClock } from './clip-clock.ts';
import type { Cut } from './clip.ts';
import { extentOf, isStruck, isWithin } from './kept-spans.ts';

type CaptionChoice = Pick<
  Cut,
  'startMs' | 'endMs' | 'struck' | 'dropsFillers' | 'trackId' | 'look' | 'fewWords'
>;

/** A transcript of one track, with only the cues from the first to the last that show in `span`. */
export function excerpt(transcript: Transcript, track: CaptionTrack, span: TimeSpan): Transcript {
  const shows = ({ startMs, endMs }: TimeSpan): boolean =>
    startMs < span.endMs && endMs > span.startMs;
  const cues = track.cues.slice(track.cues.findIndex(shows), track.cues.findLastIndex(shows) + 1);
  const [first, last] = [cues[0], cues.at(-1)];
  const { from, to } =
    first && last
      ? rangeOf(transcript.words, { firstWord: first.firstWord, lastWord: last.lastWord })
      : { from: 0, to: 0 };
  const { version, language, durationMs, speakers } = transcript;
  return {
    ...{ version, language, durationMs, speakers, notices: [], review: [] },
    words: transcript.words.slice(from, to),
    tracks: [{ ...track, cues }],
  };
}

/** What a cut leaves of a track, on the cut's own clock. A track that is gone gives way to the main one. */
export function clipCaptions(
  document: Transcript,
  cut: CaptionChoice,
  clock: ClipClock,
): Transcript {
  const track =
    document.tracks.find(({ id }) => id === cut.trackId) ??
    trackOf(document, document.tracks[0]?.id ?? '');
  const extent = extentOf(cut, Infinity);
  const whole = withoutPlaceholders(excerpt(document, track, extent));

  const leftOut = whole.words.flatMap((word, at) =>
    isWithin(word, extent) && !isStruck(word, cut.struck) ? [] : at,
  );
  const struck = substitute(whole, new Map(leftOut.map((at) => [at, []])));
  const said = cut.dropsFillers ? removeFillers(struck).transcript : struck;
  const { unwritten, ...moved } = retimed(said, (ms) => clock.toClip(ms));
  const captions = setLook(
    { ...moved, durationMs: clock.durationMs },
    track.id,
    cut.look ?? track.look,
  );
  if (!cut.fewWords) return captions;
  const preset = fewWordsPreset(document.language, cut.fewWords);
  return reflowTrack(captions, track.id, preset, { keepHandTimed: false });
}
