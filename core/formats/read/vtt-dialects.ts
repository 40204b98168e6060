// What YouTube and Zoom make of WebVTT.
import { sliceRuns } from '../../transcript/styles.ts';
import type { SubtitleCue, Subtitles } from './subtitles.ts';

const NAME_FIRST = /^([^\s:.!?"“[(-][^:\n!?]{0,58}): +(?=\S)/u;
/** Zoom leaves the name out where it can't tell who speaks. */
const LEAST_SHARE_NAMED = 0.8;
const MOST_WORDS_IN_A_NAME = 6;

function plainText({ utterances }: SubtitleCue): string {
  return utterances.map(({ text }) => text).join('');
}

function from(start: number, cue: SubtitleCue): SubtitleCue {
  return { ...cue, utterances: sliceRuns(cue.utterances, { start, end: Infinity }) };
}

/** YouTube's own captions scroll: each cue repeats the last line of the one before it. */
function unrolled(subtitles: Subtitles): Subtitles | undefined {
  const { cues } = subtitles;
  if (!cues.some(({ utterances }) => utterances.some(({ startMs }) => startMs !== undefined))) {
    return undefined;
  }
  const lastLines = cues.map((cue) => plainText(cue).trim().split('\n').at(-1)?.trim());
  const repeatedLengths = cues.map((cue, index) => {
    const [first = ''] = plainText(cue).split('\n');
    return first.trim() !== '' && first.trim() === lastLines[index - 1] ? first.length : 0;
  });
  if (repeatedLengths.filter(Boolean).length < (cues.length - 1) / 2 || cues.length < 2) {
    return undefined;
  }

  // Its place at the left, and the greys that show how sure it is, are the player's doing.
  const once = cues.map((cue, index) => {
    const { utterances, placement, ...times } = from(repeatedLengths[index] ?? 0, cue);
    return { ...times, utterances: utterances.map(({ style, ...spoken }) => spoken) };
  });
  return { ...subtitles, cues: once };
}

/** Zoom writes each speaker's name at the start of the text. */
function withNamesAsVoices(subtitles: Subtitles): Subtitles | undefined {
  const { cues } = subtitles;
  if (cues.some(({ utterances }) => utterances.some(({ voice }) => voice))) return undefined;
  const labels = cues.map((cue) => {
    const label = NAME_FIRST.exec(plainText(cue));
    return label && (label[1] ?? '').split(' ').length <= MOST_WORDS_IN_A_NAME ? label : undefined;
  });
  if (labels.filter(Boolean).length < Math.max(2, LEAST_SHARE_NAMED * cues.length))
    return undefined;

  const voiced = cues.map((cue, index) => {
    const [label = '', voice] = labels[index] ?? [];
    return {
      ...cue,
      utterances: from(label.length, cue).utterances.map((each) => ({ ...each, voice })),
    };
  });
  return { ...subtitles, cues: voiced, hadNamesInText: true };
}

export function withoutDialect(subtitles: Subtitles): Subtitles {
  return unrolled(subtitles) ?? withNamesAsVoices(subtitles) ?? subtitles;
}
