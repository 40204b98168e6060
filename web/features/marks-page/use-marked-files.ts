import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { type MarkedPassage, passagesOf } from '#core/marks/passages.ts';
import { MAX_PAGE_SIZE, type Transcription } from '#core/records/transcription.ts';
import { remoteOf } from '#web/product/document/session/remote.ts';
import { marksOfFile } from '#web/product/marks/marks.ts';
import { api } from '#web/shared/api/client.ts';

export interface MarkedFile {
  file: Transcription;
  passages: MarkedPassage[];
}

interface Place {
  workspaceId: string;
  folderId: string | undefined;
}

async function filesWithMarks(place: Place, signal: AbortSignal): Promise<Transcription[]> {
  const files: Transcription[] = [];
  for (let page = 1; ; page++) {
    const request = {
      ...place,
      marked: true,
      order: 'name',
      page,
      pageSize: MAX_PAGE_SIZE,
    } as const;
    const { transcriptions, total } = await api('listTranscriptions', request, { signal });
    files.push(...transcriptions);
    if (page * MAX_PAGE_SIZE >= total) return files;
  }
}

/** Each mark quotes its words as they are now, so every marked transcript is read, one at a time. */
export function useMarkedFiles(place: Place): UseQueryResult<MarkedFile[]> {
  return useQuery({
    queryKey: ['marked-files', place],
    async queryFn({ signal }) {
      const marked: MarkedFile[] = [];
      for (const file of await filesWithMarks(place, signal)) {
        const [marks, { transcript }] = await Promise.all([
          marksOfFile(file.id, signal),
          remoteOf({ id: file.id }).load(),
        ]);
        if (marks.length > 0) marked.push({ file, passages: passagesOf(transcript, marks) });
      }
      return marked;
    },
    refetchOnWindowFocus: false,
    structuralSharing: false,
    gcTime: 0,
  });
}
