import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { isActive, type Transcription } from '#core/records/transcription.ts';
import { hasWords } from '#web/product/transcriptions/describe.ts';
import { JobProgress } from '#web/product/transcriptions/job-progress.tsx';
import { Badge } from '#web/shared/ui/badge.tsx';

/** Nearly every file is completed, so that is said quietly, and on a phone not shown. */
export function RowStatus({ file }: { file: Transcription }): ReactNode {
  const { status, error_code } = file;
  if (isActive(status)) return <JobProgress transcription={file} />;
  if (status === 'deleting') return <Badge tone="neutral">Deleting</Badge>;
  if (status === 'failed' && error_code === 'cancelled')
    return <Badge tone="neutral">Cancelled</Badge>;
  if (status === 'failed') return <Badge tone="danger">Failed</Badge>;
  if (!hasWords(file)) return <Badge tone="warning">No speech found</Badge>;
  if (file.reviewed_at) return <Badge tone="success">Reviewed</Badge>;
  return (
    <span className="flex items-center gap-1 text-xs text-muted max-md:sr-only">
      <Check className="size-3.5 text-success" strokeWidth={2.5} />
      Completed
    </span>
  );
}
