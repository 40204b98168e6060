import { toast } from 'sonner';
import { toastError } from './toast-error.ts';

/** `what` is as in "Link copied". */
export async function copyText(text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast.success(`${what} copied`);
  } catch (error) {
    toastError(`Failed to copy the ${what.toLowerCase()}`, error);
  }
}
