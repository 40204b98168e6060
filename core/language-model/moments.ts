// A model reads a transcript with a time before each passage, and cites those times in its answers.
import { clockTime, parseTime } from '../formats/timecode.ts';
import type { Transcript } from '../transcript/model.ts';
import { paragraphsOf } from '../transcript/paragraphs.ts';
import { splitIntoRuns } from '../transcript/runs.ts';
import { endsSentence } from '../transcript/sentences.ts';
import { shownSpeakers } from '../transcript/speakers.ts';
import { joinWords } from '../transcript/text.ts';

export const TIME = String.raw`(?:\d{1,2}:)?\d{1,3}:\d\d`;

/** Short enough for a time to point at what was said, and long enough to spend little on times. */
const PASSAGE_WORDS = { atSentenceEnd: 20, most: 60 };

/** `0:07`, `12:03` or `1:02:03`. */
export function shortTime(ms: number): string {
  return clockTime(ms).replace(/^0(0:0?)?/, '');
}

/** Every word of the transcript, in lines such as `[12:03] Ada: Good morning.` */
export function passagesOf(transcript: Transcript): string[] {
  const hasNames = shownSpeakers(transcript).length > 0;
  return paragraphsOf(transcript).flatMap(({ speaker, words }) =>
    splitIntoRuns(
      words,
      (previous, word, { length }) =>
        length >= PASSAGE_WORDS.most ||
        (length >= PASSAGE_WORDS.atSentenceEnd && endsSentence(previous, word)),
    ).map((passage) => {
      const name = hasNames && speaker ? `${speaker.name}: ` : '';
      return `[${shortTime(passage[0].startMs)}] ${name}${joinWords(passage)}`;
    }),
  );
}

const TIMES = String.raw`[*_]*${TIME}(?:[*_]*\s*[-–,;]\s*[*_]*${TIME})*[*_]*`;
const NOT_OF_THE_DAY = String.raw`(?!:?\d|[*_]*\s*[ap]\.?m\b)`;

/** A time in the run of a sentence may be what was said, such as a train's. These are cited. */
const CITATION = new RegExp(
  [
    String.raw`\[${TIMES}\](?!\()`,
    String.raw`(?<!\])\(${TIMES}\)`,
    // In bold, at the start of a list's item, or alone in a table's cell.
    String.raw`(?<=\*\*|__|^[ \t]*(?:[-*+•]|\d+[.)])[ \t]+)${TIME}(?:\s*[-–]\s*${TIME})?${NOT_OF_THE_DAY}`,
    String.raw`(?<=\|[ \t]*)${TIME}(?=[ \t]*\|)`,
  ].join('|'),
  'gim',
);

/** Turns the times that Markdown cites into links. A time after the recording's end stays text. */
export function linkMoments(
  markdown: string,
  durationMs: number,
  addressOf: (ms: number) => string,
): string {
  function link(time: string): string {
    const ms = parseTime(time);
    return ms === undefined || ms > durationMs ? time : `[${shortTime(ms)}](${addressOf(ms)})`;
  }
  return markdown.replace(CITATION, (citation) =>
    citation.replace(/^[[(]|[\])]$/g, '').replace(new RegExp(TIME, 'g'), link),
  );
}
