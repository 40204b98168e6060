// What the style buttons and their keys do: to the selected text or, with none, to the selected cues.
import type { Cell } from '#core/captions/placement.ts';
import { placeCues, styleIn, styleText, type TextRange } from '#core/edits/styling.ts';
import { wordRangeOf } from '#core/edits/track-access.ts';
import type { TextStyle } from '#core/transcript/model.ts';
import { spansIn } from '#core/transcript/text.ts';
import { activeField } from './actions.ts';
import type { Editor } from './editor.ts';

export type Switch = 'italic' | 'bold' | 'underline';

export function selectedText(editor: Editor): TextRange | undefined {
  const { cue, range, session } = editor;
  if (!cue) return undefined;
  const whole = wordRangeOf(session.transcript, range);
  const field = activeField();
  if (!field || field.selectionStart === field.selectionEnd || range.to - range.from > 1)
    return whole;

  const { selectionStart, selectionEnd } = field;
  const spans = spansIn(field.value, cue.words);
  const first = spans.findIndex(({ end }) => end > selectionStart);
  const last = spans.findLastIndex(({ start }) => start < selectionEnd);
  if (first < 0 || last < first) return undefined;
  return {
    from: whole.from + first,
    to: whole.from + last + 1,
    start: Math.max(0, selectionStart - (spans[first]?.start ?? 0)),
    end: selectionEnd - (spans[last]?.start ?? 0),
  };
}

export function restyle(editor: Editor, range: TextRange | undefined, change: TextStyle): void {
  if (range) editor.attempt('Style', (now) => styleText(now, range, change));
}

/** Turns it on, unless all of the text has it. */
export function toggle(editor: Editor, part: Switch): void {
  const range = selectedText(editor);
  const isOn = range && styleIn(editor.session.transcript, range)[part];
  restyle(editor, range, { [part]: isOn ? undefined : true });
}

export function place(editor: Editor, cell: Cell): void {
  const { range } = editor;
  editor.attempt('Place', (now) => placeCues(now, range, cell));
}
