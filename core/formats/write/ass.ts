import { keypadOf, USUAL_X, USUAL_Y } from '../../captions/placement.ts';
import type { Placement, TextStyle } from '../../transcript/model.ts';
import { PLAIN, STYLE_PARTS, type StyledLine, textOf } from '../../transcript/styles.ts';
import { WORD_JOINER, embedRightToLeft } from '../invisible-marks.ts';
import { centisecondTimecode } from '../timecode.ts';
import { cuesOf, namesOf, type Source } from './source.ts';

const LANDSCAPE = { width: 1920, height: 1080, bottomMargin: 60 };
/** Phone apps draw their own controls over the bottom of the picture. */
const PORTRAIT = { width: 1080, height: 1920, bottomMargin: 380 };

export function writeAss(source: Source): string {
  const { width, height, bottomMargin } =
    source.track.preset.name === 'vertical' ? PORTRAIT : LANDSCAPE;

  const events = Array.from(cuesOf(source), (cue) => {
    const { startMs, endMs, turns, placement, layer = 0 } = cue;
    const times = [startMs, endMs].map(centisecondTimecode).join(',');
    // Only the last field may hold a comma.
    const name = namesOf(cue).replaceAll(',', ';');
    const lines = turns
      .flatMap((turn) => turn.lines)
      .map((line) =>
        cue.isRightToLeft
          ? embedRightToLeft(withOverrides(line), textOf(line))
          : withOverrides(line),
      );
    const place = placement ? placeOverride(placement, width, height) : '';
    return `Dialogue: ${layer},${times},Default,${name},0,0,0,,${place}${lines.join('\\N')}\n`;
  });

  return `[Script Info]
ScriptType: v4.00+
PlayResX: ${width}
PlayResY: ${height}
WrapStyle: 0
ScaledBorderAndShadow: yes

[V4+ Styles]
Format: Name, Fontname, Fontsize, PrimaryColour, SecondaryColour, OutlineColour, BackColour, Bold, Italic, Underline, StrikeOut, ScaleX, ScaleY, Spacing, Angle, BorderStyle, Outline, Shadow, Alignment, MarginL, MarginR, MarginV, Encoding
Style: Default,Arial,64,&H00FFFFFF,&H00FFFFFF,&H00000000,&H80000000,0,0,0,0,100,100,0,0,1,3,1,2,60,60,${bottomMargin},1

[Events]
Format: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text
${events.join('')}`;
}

function placeOverride(placement: Placement, width: number, height: number): string {
  const anchor = `\\an${keypadOf(placement)}`;
  if (placement.x === undefined && placement.y === undefined) return `{${anchor}}`;
  const { x = USUAL_X[placement.side], y = USUAL_Y[placement.row] } = placement;
  const pixels = [x * width, y * height].map((length) => Number((length / 100).toFixed(2)));
  return `{${anchor}\\pos(${pixels.join(',')})}`;
}

function changeBetween(before: TextStyle, after: TextStyle): string {
  const codes = STYLE_PARTS.filter((part) => before[part] !== after[part]).map((part) => {
    if (part !== 'colour') return `\\${part[0]}${after[part] ? 1 : 0}`;
    const blueFirst = after.colour?.replace(/#(..)(..)(..)/, '$3$2$1').toUpperCase();
    return blueFirst ? `\\c&H${blueFirst}&` : '\\c';
  });
  return codes.length > 0 ? `{${codes.join('')}}` : '';
}

function withOverrides(line: StyledLine): string {
  return [...line, { text: '', style: PLAIN }]
    .map(
      ({ text, style }, index) =>
        changeBetween(line[index - 1]?.style ?? PLAIN, style) + escape(text),
    )
    .join('');
}

/** Braces have escapes. A backslash has none, so it is parted from what follows it. */
function escape(text: string): string {
  return text.replaceAll('\\', `\\${WORD_JOINER}`).replace(/[{}]/g, '\\$&');
}
