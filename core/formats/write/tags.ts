import { splitIntoRuns } from '../../transcript/runs.ts';
import { STYLE_PARTS, type StyledLine, type StylePart, textOf } from '../../transcript/styles.ts';

interface Markup {
  escape: (text: string) => string;
  inColour: (colour: string, inside: string) => string;
}

const TAGS = { italic: 'i', bold: 'b', underline: 'u' };

/** A line with tags such as `<i>`, which nest properly and are as few as can be. */
export function withTags(
  line: StyledLine,
  markup: Markup,
  [part, ...inner]: readonly StylePart[] = STYLE_PARTS,
): string {
  if (!part) return markup.escape(textOf(line));
  return splitIntoRuns(line, (previous, run) => previous.style[part] !== run.style[part])
    .map((runs) => {
      const inside = withTags(runs, markup, inner);
      const { style } = runs[0];
      if (part === 'colour') return style.colour ? markup.inColour(style.colour, inside) : inside;
      return style[part] ? `<${TAGS[part]}>${inside}</${TAGS[part]}>` : inside;
    })
    .join('');
}
