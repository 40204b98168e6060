import { toast } from 'sonner';
import { plansAction } from '#web/shared/ui/plans-link.tsx';
import { errorName, messageOf } from './errors.ts';

/** Says what failed and why. An aborted request was the user's own doing, and gets no toast. */
export function toastError(whatFailed: string, error: unknown): void {
  if (errorName(error) === 'AbortError') return;
  const description = `${whatFailed}. ${messageOf(error, '')}`;
  toast.error('Error', { id: whatFailed, description, action: plansAction(messageOf(error)) });
}
