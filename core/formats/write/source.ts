import { eachRenderedCue, type RenderedCue, type Turn } from '../../captions/render-cues.ts';
import type { CaptionTrack, Speaker, Transcript } from '../../transcript/model.ts';
import { paragraphsOf } from '../../transcript/paragraphs.ts';
import { PLAIN, sliceRuns, type StyledLine, textOf, tidyRuns } from '../../transcript/styles.ts';
import { joinWords } from '../../transcript/text.ts';
import { runsRightToLeft } from '../invisible-marks.ts';
import { clockTime } from '../timecode.ts';
import { linesAlongside } from './alongside.ts';

/** What a writer works from. No word or name in it holds a line break or a control character. */
export interface Source {
  transcript: Transcript;
  track: CaptionTrack;
  speakers: boolean;
  times: boolean;
  /** Another version, whose text goes under each cue's own. */
  alongside?: Transcript;
  /** The timecode of the recording's start. The cues' times already count from it. */
  startTimecode?: string;
  /** Tells the user of something that the format can't hold. */
  note: (message: string) => void;
}

/** A cue to write. It has no blank line, and has speakers only if those are wanted. */
export interface WrittenCue extends Omit<RenderedCue, 'speaker'> {
  speakers: Speaker[];
  isRightToLeft: boolean;
}

export function* cuesOf(source: Source): Generator<WrittenCue> {
  const { transcript, track, alongside } = source;
  const secondLanguage = alongside && linesAlongside(track.cues, alongside);
  let index = 0;
  for (const { speaker: _, ...cue } of eachRenderedCue(transcript, track.cues)) {
    const turns = [...cue.turns, { speaker: undefined, lines: secondLanguage?.[index++] ?? [] }]
      .map(({ speaker, lines }) => ({
        speaker: source.speakers ? speaker : undefined,
        lines: lines.filter((line) => textOf(line).trim() !== ''),
      }))
      .filter((turn) => turn.lines.length > 0);
    const lines = turns.flatMap((turn) => turn.lines.map(textOf));
    const speakers = turns.flatMap((turn) => turn.speaker ?? []);
    const isRightToLeft = lines.some((line) => runsRightToLeft(line, transcript.language));
    if (lines.length > 0) yield { ...cue, lines, speakers, turns, isRightToLeft };
  }
}

/** The name goes after a dialogue's dash. */
export function linesWithName({ speaker, lines }: Turn): StyledLine[] {
  const [first, ...rest] = lines;
  if (!speaker || !first) return lines;
  const dashLength = /^(?:-(?!\d) ?)?/.exec(textOf(first))?.[0].length ?? 0;
  const named = tidyRuns([
    ...sliceRuns(first, { start: 0, end: dashLength }),
    { text: `${speaker.name}: `, style: PLAIN },
    ...sliceRuns(first, { start: dashLength, end: Infinity }),
  ]);
  return [named, ...rest];
}

/** For formats with no place for a name but the text. It is given when the speaker changes. */
export function* cuesWithNamesInText(
  source: Source,
): Generator<WrittenCue & { styled: StyledLine[] }> {
  let lastSpeaker: Speaker | undefined;
  for (const cue of cuesOf(source)) {
    const { speakers, turns } = cue;
    const carriesOn =
      speakers.length === 1 && speakers[0] === lastSpeaker && source.track.voices !== 'in-text';
    lastSpeaker = speakers.at(-1);
    yield {
      ...cue,
      styled: turns.flatMap((turn) => (carriesOn ? turn.lines : linesWithName(turn))),
    };
  }
}

/** Who speaks in a cue, for formats that have one field to say so. */
export function namesOf({ speakers }: WrittenCue): string {
  return speakers.map(({ name }) => name).join(' / ');
}

/** A document's paragraph, with its time and its speaker's name where those are wanted. */
export interface Prose {
  time: string | undefined;
  name: string | undefined;
  text: string;
}

export function proseOf({ transcript, speakers, times }: Source): Prose[] {
  return paragraphsOf(transcript).map(({ startMs, speaker, words }) => ({
    time: times ? clockTime(startMs) : undefined,
    name: speakers ? speaker?.name : undefined,
    text: joinWords(words),
  }));
}
