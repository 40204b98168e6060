import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { api } from '#web/shared/api/client.ts';
import { saveFromAddress } from '#web/shared/lib/save-file.ts';

export function useRenderDownload(
  id: string,
  renderId: string,
): UseMutationResult<void, Error, 'url' | 'subtitlesUrl'> {
  return useMutation({
    async mutationFn(which) {
      const render = await api('getRender', { id, renderId });
      const url = render[which];
      if (!url) throw new Error('It has no captions.');
      saveFromAddress(
        url,
        which === 'url' ? render.file_name : render.file_name.replace(/\w+$/, 'srt'),
      );
    },
    meta: { failure: 'Failed to download the file' },
  });
}
