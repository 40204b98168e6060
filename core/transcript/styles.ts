// A word holds its own style. Whoever shows or writes text gets it as runs.
import type { HeardWord, TextStyle } from './model.ts';
import { needsSpaceBefore, type TextSpan } from './text.ts';

export interface StyledRun {
  text: string;
  style: TextStyle;
}
export type StyledLine = StyledRun[];

export type StyledWord = Pick<HeardWord, 'text' | 'spaceBefore' | 'style' | 'restyled'>;
export type StyleFields = Pick<HeardWord, 'style' | 'restyled'>;

export const PLAIN: TextStyle = {};
export const STYLE_PARTS = ['colour', 'italic', 'bold', 'underline'] as const;
export type StylePart = (typeof STYLE_PARTS)[number];

export function isSameStyle(a: TextStyle, b: TextStyle): boolean {
  return a === b || STYLE_PARTS.every((part) => a[part] === b[part]);
}

export function isStyled({ style, restyled }: StyleFields): boolean {
  return style !== undefined || restyled !== undefined;
}

/** A part that `change` gives as undefined is taken away. */
export function changedStyle(style: TextStyle, change: TextStyle): TextStyle {
  const { colour, italic, bold, underline } = { ...style, ...change };
  if (!colour && !italic && !bold && !underline) return PLAIN;
  return {
    ...(italic && { italic }),
    ...(bold && { bold }),
    ...(underline && { underline }),
    ...(colour && { colour }),
  };
}

export function sharedStyle(a: TextStyle, b: TextStyle): TextStyle {
  if (isSameStyle(a, b)) return a;
  const differing = STYLE_PARTS.filter((part) => a[part] !== b[part]);
  return changedStyle(a, Object.fromEntries(differing.map((part) => [part, undefined])));
}

export function textOf(line: StyledLine): string {
  return line.map(({ text }) => text).join('');
}

/** Leaves out empty runs, and joins neighbours that have one style. */
export function tidyRuns(runs: readonly StyledRun[]): StyledLine {
  const tidy: StyledLine = [];
  for (const { text, style } of runs) {
    const last = tidy.at(-1);
    if (last && isSameStyle(last.style, style)) last.text += text;
    else if (text !== '') tidy.push({ text, style });
  }
  return tidy;
}

export function runsOfWord({ text, style = PLAIN, restyled }: StyledWord): StyledLine {
  if (!restyled) return [{ text, style }];
  const changes = [{ at: 0, ...style }, ...restyled];
  let done = 0;
  return changes.map(({ at: _, ...own }, index) => {
    const from = done;
    done = Math.max(from, changes[index + 1]?.at ?? text.length);
    return { text: text.slice(from, done), style: own };
  });
}

/** The words as one line. A space has what the text on both sides of it has. */
export function runsOf(words: readonly StyledWord[]): StyledLine {
  const runs: StyledRun[] = [];
  for (const [index, word] of words.entries()) {
    const own = runsOfWord(word);
    if (needsSpaceBefore(words[index - 1], word)) {
      const style = sharedStyle(runs.at(-1)?.style ?? PLAIN, own[0]?.style ?? PLAIN);
      runs.push({ text: ' ', style });
    }
    runs.push(...own);
  }
  return tidyRuns(runs);
}

export function sliceRuns<Run extends { text: string }>(
  runs: readonly Run[],
  { start, end }: TextSpan,
): Run[] {
  let offset = 0;
  return runs.flatMap((run) => {
    const text = run.text.slice(Math.max(0, start - offset), Math.max(0, end - offset));
    offset += run.text.length;
    return text === '' ? [] : { ...run, text };
  });
}

/** What a word needs in order to be set as these runs are. */
export function styleFieldsOf(runs: readonly StyledRun[]): StyleFields {
  const [first, ...rest] = tidyRuns(runs);
  if (!first) return {};
  let end = first.text.length;
  const restyled = rest.map(({ text, style }) => {
    end += text.length;
    return { at: end - text.length, ...style };
  });
  return {
    ...(!isSameStyle(first.style, PLAIN) && { style: first.style }),
    ...(restyled.length > 0 && { restyled }),
  };
}

export function withStyleFields<Word extends StyledWord>(word: Word, fields: StyleFields): Word {
  const { style, restyled, ...unstyled } = word;
  return { ...(unstyled as Word), ...fields };
}

/** The style of a text that was typed over a word. What is the same at either end stays as it was. */
export function styleCarriedTo(text: string, old: StyledWord): StyleFields {
  if (!old.restyled) return old.style ? { style: old.style } : {};
  const shorter = Math.min(text.length, old.text.length);
  let [head, tail] = [0, 0];
  while (head < shorter && text[head] === old.text[head]) head++;
  while (head + tail < shorter && text.at(-1 - tail) === old.text.at(-1 - tail)) tail++;

  const runs = runsOfWord(old);
  const opening = sliceRuns(runs, { start: 0, end: head });
  const style = (opening.at(-1) ?? runs[0])?.style ?? PLAIN;
  return styleFieldsOf([
    ...opening,
    { text: text.slice(head, text.length - tail), style },
    ...sliceRuns(runs, { start: old.text.length - tail, end: Infinity }),
  ]);
}
