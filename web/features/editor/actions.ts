// What the toolbar and the keys do to the selected cues.
import { toast } from 'sonner';
import { countProblems, nextProblem, type Problem } from '#core/captions/checks.ts';
import { deleteCues, mergeCues, retimeCue, splitCue } from '#core/edits/cues.ts';
import { fixAll } from '#core/edits/fix-all.ts';
import { insertCue } from '#core/edits/insert-cue.ts';
import { isPlaceholder } from '#core/edits/placeholders.ts';
import { cueText } from '#core/edits/text.ts';
import type { TimeSpan } from '#core/transcript/model.ts';
import { countWhile } from '#core/transcript/runs.ts';
import { spansIn } from '#core/transcript/text.ts';
import { countOf } from '#web/shared/lib/format.ts';
import { showKeys } from '#web/shared/ui/commands.ts';
import type { Editor, Focus } from './editor.ts';

export const ROW: Focus = { on: 'row' };

/** The cue's text area, if the user is typing in it. */
export function activeField(): HTMLTextAreaElement | undefined {
  return document.activeElement instanceof HTMLTextAreaElement ? document.activeElement : undefined;
}

/** Moves the selection, and keeps the keyboard in the text if that is where it was. */
export function step(editor: Editor, by: number): void {
  const focus: Focus = activeField() ? { on: 'text', caret: Infinity } : ROW;
  editor.select(editor.ref.index + by, { focus });
}

/** Splits at the caret or, outside the text, at the playhead, or else where the lines break. */
export function split(editor: Editor): void {
  const { cue, ref, positionMs } = editor;
  if (!cue) return;
  const { words } = cue;
  const field = activeField();

  const beforeCaret =
    field &&
    countWhile(
      spansIn(field.value, words),
      ({ start, end }) => start + end < 2 * field.selectionStart,
    );
  const spoken = countWhile(words, ({ startMs, endMs }) => startMs + endMs < 2 * positionMs);
  const firstLine = words.findIndex(({ id }) => id === cue.cue.breaks[0]);
  const fallback = [spoken, firstLine].find((count) => count > 0 && count < words.length);

  const count = beforeCaret ?? fallback ?? Math.floor(words.length / 2);
  if (editor.attempt('Split', (now) => splitCue(now, ref, count))) {
    editor.select(ref.index + 1, { focus: field ? { on: 'text', caret: 0 } : ROW });
  }
}

/** Merges the selected cues or, where only one is, that one with the next. */
export function merge(editor: Editor): void {
  const { range } = editor;
  const to = Math.max(range.to, range.from + 2);
  if (editor.attempt('Merge', (now) => mergeCues(now, { ...range, to }))) {
    editor.select(range.from, { focus: ROW });
  }
}

/** For Backspace at the start of a cue's text. The caret stays before the same word. */
export function joinToPrevious(editor: Editor): void {
  const { trackId, index } = editor.ref;
  const wordsBefore = editor.cues[index - 1]?.words.length;
  if (wordsBefore === undefined) return;
  editor.attempt('Merge', (now) => mergeCues(now, { trackId, from: index - 1, to: index + 1 }));

  const merged = editor.cues[index - 1];
  const spans = merged ? spansIn(cueText(merged.words, merged.cue), merged.words) : [];
  editor.select(index - 1, { focus: { on: 'text', caret: spans[wordsBefore]?.start ?? 0 } });
}

/** Inserts a cue at the playhead or, if one is showing there, after that. */
export function insert(editor: Editor): void {
  const { positionMs, track } = editor;
  const index = countWhile(track.cues, (cue) => cue.startMs <= positionMs);
  if (editor.attempt('Insert', (now) => insertCue(now, { trackId: track.id, index }, positionMs))) {
    editor.select(index, { focus: { on: 'text' } });
  }
}

/** For Escape in a cue's text. A new cue that has not been typed in goes again. */
export function leaveText(editor: Editor): void {
  const { cue, ref } = editor;
  if (cue?.words.every(isPlaceholder)) {
    const range = { trackId: ref.trackId, from: ref.index, to: ref.index + 1 };
    editor.attempt('Delete', (now) => deleteCues(now, range));
  }
  editor.select(ref.index, { focus: ROW });
}

export function remove(editor: Editor): void {
  const { range } = editor;
  if (!editor.attempt('Delete', (now) => deleteCues(now, range))) return;
  editor.select(range.from, { focus: ROW });
  toast(`Deleted ${countOf(range.to - range.from, 'cue')} from the transcript`, {
    id: 'deleted-cues',
    description: `${showKeys('Mod+Z')} undoes it.`,
  });
}

export function setEdge(editor: Editor, edge: keyof TimeSpan, ms: number): boolean {
  const { ref } = editor;
  return editor.attempt('Retime', (now) => retimeCue(now, ref, { [edge]: ms }));
}

export function nudge(editor: Editor, edge: keyof TimeSpan, frames: number): void {
  if (editor.cue) setEdge(editor, edge, editor.framesOn(editor.cue[edge], frames));
}

export function playCue({ cue, playback }: Editor): void {
  if (cue) playback.playSpan(cue);
}

export function goToProblem(editor: Editor, direction: 1 | -1, kind?: Problem): void {
  const index = nextProblem(editor.cues, editor.ref.index, direction, kind);
  if (index < 0) toast.success('No cue has a problem', { id: 'problems' });
  else editor.select(index, { focus: ROW });
}

export function fixEverything(editor: Editor): void {
  const before = countProblems(editor.cues);
  if (before === 0) {
    toast.success('No cue has a problem', { id: 'problems' });
    return;
  }
  const trackId = editor.track.id;
  editor.session.perform('Fix all', (now) => fixAll(now, trackId), { keepBase: true });

  const left = countProblems(editor.cues);
  const fixed = Math.max(0, before - left);
  toast(`Fixed ${fixed} of ${countOf(before, 'problem')}`, {
    id: 'problems',
    description: left > 0 && 'What is left needs you: most often, a shorter text.',
  });
}
