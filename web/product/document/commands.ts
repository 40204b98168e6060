import type { Command } from '#web/shared/ui/commands.ts';
import type { DocumentSession } from './session/session.ts';

function saveNow(session: DocumentSession): void {
  // A name, a time or an emptied text reaches the document only when its field is left.
  const field = document.activeElement;
  if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) {
    field.blur();
    field.focus({ preventScroll: true });
  }
  // A failure shows in the session's own state.
  session.save().catch(() => undefined);
}

/** What both screens do with a document. */
export function documentCommands(
  session: DocumentSession,
  history: Pick<DocumentSession, 'undo' | 'redo'>,
): Command[] {
  return [
    { label: 'Undo', keys: ['Mod+Z'], run: () => history.undo(), notInInputs: true },
    { label: 'Redo', keys: ['Mod+Shift+Z', 'Mod+Y'], run: () => history.redo(), notInInputs: true },
    { label: 'Save now', keys: ['Mod+S'], run: () => saveNow(session) },
  ];
}
