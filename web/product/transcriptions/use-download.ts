import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { toast } from 'sonner';
import type { Request } from '#core/api/contract.ts';
import { api } from '#web/shared/api/client.ts';
import { fetchSigned } from '#web/shared/api/fetch-signed.ts';
import { saveFile } from '#web/shared/lib/save-file.ts';

const NOTICES_MS = 20_000;

/** Saves from memory: a link to another host counts as leaving the page, and hides its errors. */
export async function download(request: Request<'exportTranscript'>): Promise<void> {
  const { url, fileName, notices } = await api('exportTranscript', request);
  const response = await fetchSigned(url);
  saveFile(await response.blob(), fileName);
  if (notices)
    toast.warning(`Check ${fileName} before you deliver it`, {
      description: notices.join(' '),
      duration: NOTICES_MS,
      closeButton: true,
    });
}

export function useDownload(): UseMutationResult<void, Error, Request<'exportTranscript'>> {
  return useMutation({ mutationFn: download, meta: { failure: 'Failed to download the file' } });
}
