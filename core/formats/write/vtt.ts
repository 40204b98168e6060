import type { Placement } from '../../transcript/model.ts';
import { type StyledLine, textOf } from '../../transcript/styles.ts';
import { BASIC_COLOURS } from '../colours.ts';
import { leadRightToLeft } from '../invisible-marks.ts';
import { timecode } from '../timecode.ts';
import { cuesOf, linesWithName, type Source } from './source.ts';
import { withTags } from './tags.ts';

const CLASS_NAMES = new Map<string, string>(
  Object.entries(BASIC_COLOURS).map(([name, hex]) => [hex, name]),
);

/** https://www.w3.org/TR/webvtt1/#syntax */
export function writeVtt(source: Source): string {
  const rules = new Set<string>();
  function inColour(colour: string, inside: string): string {
    const name = CLASS_NAMES.get(colour) ?? `colour-${colour.slice(1)}`;
    rules.add(`::cue(.${name}) { color: ${colour}; }`);
    return `<c.${name}>${inside}</c>`;
  }

  const blocks = Array.from(
    cuesOf(source),
    ({ startMs, endMs, turns, placement, isRightToLeft }) => {
      const write = (line: StyledLine): string => {
        const written = withTags(line, { escape, inColour });
        return isRightToLeft ? leadRightToLeft(written, textOf(line)) : written;
      };
      const voices = turns.map((turn) => {
        if (!turn.speaker || source.track.voices === 'in-text')
          return linesWithName(turn).map(write).join('\n');
        // A voice that has the whole cue needs no end tag.
        return `<v ${escape(turn.speaker.name)}>${turn.lines.map(write).join('\n')}${turns.length > 1 ? '</v>' : ''}`;
      });
      const timing = [
        timecode(startMs),
        '-->',
        timecode(endMs),
        ...(placement ? settingsFor(placement) : []),
      ];
      return [timing.join(' '), ...voices, '\n'].join('\n');
    },
  );
  const styleSheet = rules.size > 0 ? ['STYLE', ...rules, '\n'].join('\n') : '';
  return `WEBVTT\n\n${styleSheet}${blocks.join('')}`;
}

function settingsFor({ row, side, x, y }: Placement): string[] {
  const usualLines = { top: 'line:0', middle: 'line:50%', bottom: undefined };
  // Without an anchor, 50% stands for the middle.
  const anchors = { top: y === 50 ? ',start' : '', middle: ',center', bottom: ',end' };
  return [
    y === undefined ? usualLines[row] : `line:${y}%${anchors[row]}`,
    x === undefined ? undefined : `position:${x}%`,
    side === 'centre' ? undefined : `align:${side}`,
  ].filter((setting) => setting !== undefined);
}

/** Escaping `>` also keeps `-->` from ending the cue. */
function escape(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}
