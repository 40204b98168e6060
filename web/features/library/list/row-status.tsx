import type { ReactNode } from 'react';
import { isActive, type Transcription } from '#core/records/transcription.ts';
import { hasWords } from '#web/product/transcriptions/describe.ts';
import { JobProgress } from '#web/product/transcriptions/job-progress.tsx';
import { Badge } from '#web/shared/ui/badge.tsx';

/** Nearly every file is completed, so that goes without saying. */
export function RowStatus({ file }: { file: Transcription }): ReactNode {
  const { status, error_code } = file;
  if (isActive(status)) return <JobProgress transcription={file} />;
  if (status === 'deleting') return <Badge tone="neutral">Deleting</Badge>;
  if (status === 'failed' && error_code === 'cancelled')
    return <Badge tone="neutral">Cancelled</Badge>;
  if (status === 'failed') return <Badge tone="danger">Failed</Badge>;
  if (!hasWords(file)) return <Badge tone="warning">No speech found</Badge>;
  return file.reviewed_at && <Badge tone="success">Reviewed</Badge>;
}
