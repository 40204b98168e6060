import { textOf } from '../../transcript/styles.ts';
import { embedRightToLeft, WORD_JOINER } from '../invisible-marks.ts';
import { timecode } from '../timecode.ts';
import { cuesWithNamesInText, type Source } from './source.ts';

/** What would be read as a line break, or as a cue's times. */
const MARKUP_OPENER = /\[(?=br\])|(?<=^\d+:\d+:\d+\.\d+ ?),/gi;

/** YouTube's SubViewer format, which is plain text. */
export function writeSbv(source: Source): string {
  return Array.from(cuesWithNamesInText(source), ({ startMs, endMs, styled, isRightToLeft }) => {
    const timing = [startMs, endMs].map((ms) => timecode(ms).replace(/^0/, '')).join(',');
    const lines = styled
      .map((line) => textOf(line).replace(MARKUP_OPENER, `$&${WORD_JOINER}`))
      .map((line) => (isRightToLeft ? embedRightToLeft(line) : line));
    return [timing, ...lines, '\n'].join('\n');
  }).join('');
}
