import { BOTTOM, isPlaced } from '#core/captions/placement.ts';
import { documentCommands } from '#web/product/document/commands.ts';
import { playerCommands } from '#web/product/player/shortcuts.ts';
import type { Command } from '#web/shared/ui/commands.ts';
import * as actions from './actions.ts';
import type { Editor } from './editor.ts';
import * as styling from './styling.ts';
import type { Scope } from './waveform/scope.ts';

const PAGE_CUES = 10;

export type EditorCommands = ReturnType<typeof editorCommands>;

const command = (label: string, keys: string[], run: () => unknown): Command => ({
  label,
  keys,
  run,
});

/** Everything that the editor does. The keys, the toolbar and the shortcut sheet all read this. */
// oxlint-disable-next-line typescript/explicit-function-return-type -- the names are the type
export function editorCommands(editor: Editor, scope: Scope, openFind: () => void) {
  const { playback, session } = editor;
  const { ROW } = actions;
  const extend = (by: number): void =>
    editor.select(editor.ref.index + by, { extend: true, focus: ROW });

  const playing = {
    playCue: command('Play this cue', ['P', 'Alt+Enter'], () => actions.playCue(editor)),
    back: command('Back a second', ['Shift+J'], () => playback.skip(-1000)),
    forward: command('Forward a second', ['Shift+L'], () => playback.skip(1000)),
    backFrame: command('Back a frame', ['Shift+ArrowLeft'], () =>
      playback.seek(editor.framesOn(editor.positionMs, -1)),
    ),
    forwardFrame: command('Forward a frame', ['Shift+ArrowRight'], () =>
      playback.seek(editor.framesOn(editor.positionMs, 1)),
    ),
    zoomIn: command('Zoom in', ['Z'], () => scope.zoom(1, editor.positionMs)),
    zoomOut: command('Zoom out', ['X'], () => scope.zoom(-1, editor.positionMs)),
  };
  const selecting = {
    next: command('Next cue', ['ArrowDown', 'Alt+ArrowDown'], () => actions.step(editor, 1)),
    previous: command('Previous cue', ['ArrowUp', 'Alt+ArrowUp'], () => actions.step(editor, -1)),
    pageDown: command('Ten cues on', ['PageDown'], () => actions.step(editor, PAGE_CUES)),
    pageUp: command('Ten cues back', ['PageUp'], () => actions.step(editor, -PAGE_CUES)),
    first: command('First cue', ['Home'], () => actions.step(editor, -Infinity)),
    last: command('Last cue', ['End'], () => actions.step(editor, Infinity)),
    extendDown: command('Select the next too', ['Shift+ArrowDown'], () => extend(1)),
    extendUp: command('Select the previous too', ['Shift+ArrowUp'], () => extend(-1)),
    extendToEnd: command('Select to the end', ['Shift+End'], () => extend(Infinity)),
    all: command('Select all', ['A'], () => editor.selectAll()),
  };
  const cues = {
    edit: command('Edit the text (Esc stops)', ['Enter', 'E'], () =>
      editor.select(editor.ref.index, { focus: { on: 'text', caret: Infinity } }),
    ),
    split: command('Split', ['S', 'Mod+Enter'], () => actions.split(editor)),
    merge: command('Merge', ['G'], () => actions.merge(editor)),
    insert: command('Insert a cue', ['N', 'Insert'], () => actions.insert(editor)),
    remove: command('Delete', ['Delete', 'Backspace'], () => actions.remove(editor)),
  };
  const styles = {
    italic: command('Italic', ['Mod+I'], () => styling.toggle(editor, 'italic')),
    bold: command('Bold', ['Mod+B'], () => styling.toggle(editor, 'bold')),
    underline: command('Underline', ['Mod+U'], () => styling.toggle(editor, 'underline')),
    raise: command('To the top, or back', ['Alt+PageUp', 'U'], () =>
      styling.place(
        editor,
        editor.cue && isPlaced(editor.cue.cue) ? BOTTOM : { ...BOTTOM, row: 'top' },
      ),
    ),
  };
  const timing = {
    type: command('Type the times', ['T'], () =>
      editor.select(editor.ref.index, { focus: { on: 'start' } }),
    ),
    markIn: command('Start at the playhead', ['I'], () =>
      actions.setEdge(editor, 'startMs', editor.positionMs),
    ),
    markOut: command('End at the playhead', ['O'], () =>
      actions.setEdge(editor, 'endMs', editor.positionMs),
    ),
    startSooner: command('Start a frame sooner', [','], () => actions.nudge(editor, 'startMs', -1)),
    startLater: command('Start a frame later', ['.'], () => actions.nudge(editor, 'startMs', 1)),
    endSooner: command('End a frame sooner', ['['], () => actions.nudge(editor, 'endMs', -1)),
    endLater: command('End a frame later', [']'], () => actions.nudge(editor, 'endMs', 1)),
    move: command('Shift or stretch', ['Shift+T'], () => editor.cue && editor.showDialog('move')),
  };
  const track = {
    nextProblem: command('Next problem', ['F8'], () => actions.goToProblem(editor, 1)),
    previousProblem: command('Previous problem', ['Shift+F8'], () =>
      actions.goToProblem(editor, -1),
    ),
    fixAll: command('Fix all', ['Shift+F'], () => actions.fixEverything(editor)),
    reflow: command('Re-flow', ['R'], () => editor.showDialog('reflow')),
    find: command('Find and replace', ['Mod+F'], openFind),
  };

  const groups = {
    // The same keys as in the viewer.
    Playing: [...playerCommands(playback), ...Object.values(playing)],
    Selecting: Object.values(selecting),
    Cues: Object.values(cues),
    Styles: Object.values(styles),
    Timing: Object.values(timing),
    'The whole track': [...Object.values(track), ...documentCommands(session, editor)],
  };
  return { ...playing, ...cues, ...styles, ...timing, ...track, groups };
}
