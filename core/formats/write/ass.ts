import type { TextStyle } from '../../transcript/model.ts';
import { PLAIN, STYLE_PARTS, type StyledLine, textOf } from '../../transcript/styles.ts';
import { embedRightToLeft } from '../invisible-marks.ts';
import { assScript, blueFirst, dialogue, escapeText, placeOverride } from './ass-markup.ts';
import { cuesOf, namesOf, type Source } from './source.ts';

const LANDSCAPE = { width: 1920, height: 1080, bottomMargin: 60 };
/** Phone apps draw their own controls over the bottom of the picture. */
const PORTRAIT = { width: 1080, height: 1920, bottomMargin: 380 };

export async function writeAss(source: Source): Promise<string> {
  const { look, preset } = source.track;
  const size = preset.name === 'vertical' || preset.maxWords ? PORTRAIT : LANDSCAPE;
  if (look) {
    // What it knows of fonts is large, so it loads on demand.
    const { assWithLook } = await import('./ass-with-look.ts');
    return assWithLook({ ...source, look, picture: size }).text;
  }

  const events = Array.from(cuesOf(source), (cue) => {
    const lines = cue.turns
      .flatMap((turn) => turn.lines)
      .map((line) =>
        cue.isRightToLeft
          ? embedRightToLeft(withOverrides(line), textOf(line))
          : withOverrides(line),
      );
    const text = placeOverride(cue.placement, size) + lines.join('\\N');
    return dialogue({ ...cue, layer: cue.layer ?? 0, name: namesOf(cue), text });
  });
  const style = `Arial,64,&H00FFFFFF,&H00FFFFFF,&H00000000,&H80000000,0,0,0,0,100,100,0,0,1,3,1,2,60,60,${size.bottomMargin},1`;
  return assScript({ size, style, events });
}

function changeBetween(before: TextStyle, after: TextStyle): string {
  const codes = STYLE_PARTS.filter((part) => before[part] !== after[part]).map((part) => {
    if (part !== 'colour') return `\\${part[0]}${after[part] ? 1 : 0}`;
    return after.colour ? `\\c&H${blueFirst(after.colour)}&` : '\\c';
  });
  return codes.length > 0 ? `{${codes.join('')}}` : '';
}

function withOverrides(line: StyledLine): string {
  return [...line, { text: '', style: PLAIN }]
    .map(
      ({ text, style }, index) =>
        changeBetween(line[index - 1]?.style ?? PLAIN, style) + escapeText(text),
    )
    .join('');
}
