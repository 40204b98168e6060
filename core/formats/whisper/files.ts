// The files of the `whisper` command that differ from ours.
import { baseLanguage } from '../../languages.ts';
import type { Transcript } from '../../transcript/model.ts';
import { lastOf } from '../../transcript/runs.ts';
import { joinWords } from '../../transcript/text.ts';
import { describeSegment, secondsOf, segmentsOf, withLeadingSpace } from './segments.ts';

export function whisperJson({ words, language }: Transcript, hasWordTimes: boolean): string {
  const segments = segmentsOf(words).map((run, id, all) => ({
    ...describeSegment(run, id, all),
    ...(hasWordTimes && {
      words: run.map((word, index) => ({
        word: withLeadingSpace([word], run[index - 1] ?? all[id - 1]?.at(-1)),
        ...secondsOf([word]),
        probability: word.confidence ?? 1,
      })),
    }),
  }));
  const text = segments.map((segment) => segment.text).join('');
  return JSON.stringify({ text, segments, language: baseLanguage(language) });
}

/** Times are whole milliseconds. */
export function whisperTsv({ words }: Transcript): string {
  const rows = segmentsOf(words).map((run) =>
    [run[0].startMs, lastOf(run).endMs, joinWords(run).replace(/\s/g, ' ')].join('\t'),
  );
  return ['start\tend\ttext', ...rows, ''].join('\n');
}

export function whisperText({ words }: Transcript): string {
  return segmentsOf(words)
    .map((run) => `${joinWords(run)}\n`)
    .join('');
}
