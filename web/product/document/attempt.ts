import { toast } from 'sonner';
import type { Change } from '#core/edits/edit.ts';
import { EditRefused } from '#core/edits/refusal.ts';
import type { DocumentSession } from './session/session.ts';

/** Makes a change, or tells the user why it can't be made. Says whether it was. */
export function attempt(session: DocumentSession, label: string, change: Change): boolean {
  const refusal = refusalOf(() => session.perform(label, change));
  if (refusal) toast.info(refusal, { id: 'edit-refused' });
  return refusal === undefined;
}

/** Runs an edit, and gives the reason if it is refused. */
export function refusalOf(edit: () => void): string | undefined {
  try {
    edit();
    return undefined;
  } catch (error) {
    if (error instanceof EditRefused) return error.message;
    throw error;
  }
}
