// What a dialog is about: one file, or any number of them.
import type { ReactNode } from 'react';
import type { Transcription } from '#core/records/transcription.ts';
import { fileNameOf } from '#web/product/transcriptions/describe.ts';
import { useKnownTranscriptions } from '#web/product/transcriptions/tracker-provider.tsx';
import { countOf } from '#web/shared/lib/format.ts';
import { Named } from '#web/shared/ui/confirm-dialog.tsx';

export interface FileDialogProps {
  file: Transcription;
  onClose: () => void;
}

export interface FilesDialogProps {
  ids: string[];
  onClose: () => void;
}

/** One file by its name, and more by their number. */
export function Subject({ ids }: { ids: string[] }): ReactNode {
  const first = useKnownTranscriptions().get(ids[0] ?? '');
  return (
    <Named>{first && ids.length === 1 ? fileNameOf(first) : countOf(ids.length, 'file')}</Named>
  );
}
