import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { Request } from '#core/api/contract.ts';
import { api } from '#web/shared/api/client.ts';
import { fetchSigned } from '#web/shared/api/fetch-signed.ts';
import { saveFile } from '#web/shared/lib/save-file.ts';

/** Saves from memory: a link to another host counts as leaving the page, and hides its errors. */
async function download(request: Request<'exportTranscript'>): Promise<void> {
  const { url, fileName } = await api('exportTranscript', request);
  const response = await fetchSigned(url);
  saveFile(await response.blob(), fileName);
}

export function useDownload(): UseMutationResult<void, Error, Request<'exportTranscript'>> {
  return useMutation({ mutationFn: download, meta: { failure: 'Failed to download the file' } });
}
