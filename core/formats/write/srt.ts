import { cellOf, isPlaced, keypadOf } from '../../captions/placement.ts';
import { textOf } from '../../transcript/styles.ts';
import { WORD_JOINER, embedRightToLeft } from '../invisible-marks.ts';
import { timecode } from '../timecode.ts';
import { cuesWithNamesInText, type Source } from './source.ts';
import { withTags } from './tags.ts';

const MARKUP = {
  escape: disarm,
  inColour: (colour: string, inside: string) => `<font color="${colour}">${inside}</font>`,
};

export function writeSrt(source: Source): string {
  return Array.from(cuesWithNamesInText(source), (cue, index) => {
    const lines = cue.styled.map((line) => {
      const written = withTags(line, MARKUP);
      return cue.isRightToLeft ? embedRightToLeft(written, textOf(line)) : written;
    });
    const place = isPlaced(cue) ? `{\\an${keypadOf(cellOf(cue.placement))}}` : '';
    const timing = `${timecode(cue.startMs, ',')} --> ${timecode(cue.endMs, ',')}`;
    return [index + 1, timing, place + lines.join('\n'), '\n'].join('\n');
  }).join('');
}

/** What a player would take for a tag, an ASS override or escape, an entity or a cue's times. */
const MARKUP_OPENER =
  /<(?=[^<>]*>)|\{(?=\\|\w:|\/?[biuBIU]\})|\\(?=[Nnh])|&(?=#?\w+;)|(?<=\d\s*-*)-(?=>\s*\d+:\d)/g;

/** SRT has no escapes, so text that looks like markup is split with an invisible character. */
function disarm(line: string): string {
  return line.replace(MARKUP_OPENER, `$&${WORD_JOINER}`);
}
