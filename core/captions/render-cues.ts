import type {
  CaptionTrack,
  Cue,
  Placement,
  Speaker,
  TimeSpan,
  Transcript,
  Word,
} from '../transcript/model.ts';
import { rangeOf } from '../transcript/positions.ts';
import { type Run, splitIntoRuns } from '../transcript/runs.ts';
import { PLAIN, runsOf, type StyledLine, textOf, tidyRuns } from '../transcript/styles.ts';
import { joinWords } from '../transcript/text.ts';
import { linesOf } from './structure.ts';

/** Opens each speaker's line in a cue that several share. */
export const DIALOGUE_DASH = '-';

/** One speaker's lines in a cue. */
export interface Turn {
  speaker: Speaker | undefined;
  lines: StyledLine[];
}

/** A cue with its text. The lines are plain: each format adds its own escapes and marks. */
export interface RenderedCue extends TimeSpan {
  lines: string[];
  /** Who says the cue's first word. */
  speaker: Speaker | undefined;
  /** The same lines with their styles, by who says them. Only a quick exchange has several turns. */
  turns: Turn[];
  placement?: Placement;
  layer?: number;
}

type Shape = Pick<Cue, 'breaks' | 'undashed'>;

interface Line {
  words: Run<Word>;
  /** A dash comes first that the words don't have. */
  addsDash: boolean;
}

export function dashedLines(words: readonly Word[], cue: Shape): Line[] {
  const lines = linesOf(words, cue);
  const isShared = !cue.undashed && lines.some(([first]) => first.speaker !== words[0]?.speaker);
  return lines.map((line, index) => {
    const opensTurn = index === 0 || line[0].speaker !== lines[index - 1]?.[0].speaker;
    return { words: line, addsDash: isShared && opensTurn && !/^\p{Pd}/u.test(line[0].text) };
  });
}

/** The lines of one cue, given the words that it covers. */
export function cueLines(words: readonly Word[], cue: Shape): string[] {
  return dashedLines(words, cue).map(
    (line) => (line.addsDash ? DIALOGUE_DASH : '') + joinWords(line.words),
  );
}

function styled({ words, addsDash }: Line): StyledLine {
  const runs = runsOf(words);
  if (!addsDash) return runs;
  return tidyRuns([{ text: DIALOGUE_DASH, style: runs[0]?.style ?? PLAIN }, ...runs]);
}

export function styledLines(words: readonly Word[], cue: Shape): StyledLine[] {
  return dashedLines(words, cue).map(styled);
}

/** A track's cues with their text, one at a time. */
export function* eachRenderedCue(
  { words, speakers }: Transcript,
  cues: readonly Cue[],
): Generator<RenderedCue> {
  const byId = new Map<string | undefined, Speaker>(speakers.map((each) => [each.id, each]));
  for (const cue of cues) {
    const { from, to } = rangeOf(words, cue);
    if (from < 0 || to <= 0) {
      throw new Error(`The cue at ${cue.startMs} ms names a word that the transcript lacks.`);
    }
    const turns = splitIntoRuns(
      dashedLines(words.slice(from, to), cue),
      (above, line) => line.words[0].speaker !== above.words[0].speaker,
    ).map((lines) => ({ speaker: byId.get(lines[0].words[0].speaker), lines: lines.map(styled) }));
    yield {
      startMs: cue.startMs,
      endMs: cue.endMs,
      lines: turns.flatMap((turn) => turn.lines.map(textOf)),
      speaker: turns[0]?.speaker,
      turns,
      ...(cue.placement && { placement: cue.placement }),
      ...(cue.layer && { layer: cue.layer }),
    };
  }
}

/** Without a track, the cues of the main one. */
export function renderCues(
  transcript: Transcript,
  track: CaptionTrack | undefined = transcript.tracks[0],
): RenderedCue[] {
  return [...eachRenderedCue(transcript, track?.cues ?? [])];
}
