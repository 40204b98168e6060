import { useMutation } from '@tanstack/react-query';
import { BadgeCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { OpenDocument } from '#web/product/document/use-session.ts';
import { useTracker } from '#web/product/transcriptions/tracker-provider.tsx';
import { api } from '#web/shared/api/client.ts';
import { formatMoment } from '#web/shared/lib/format.ts';
import { Button } from '#web/shared/ui/button.tsx';

/** It saves first, since an automation may start on what was reviewed. */
export function ReviewedButton(props: Omit<OpenDocument, 'choice'>): ReactNode {
  const { transcription, session } = props;
  const { id, reviewed_at } = transcription;
  const tracker = useTracker();
  const toggle = useMutation({
    async mutationFn() {
      await session.save();
      tracker.learn([await api('markReviewed', { id, reviewed: reviewed_at === null })]);
    },
    meta: { failure: 'Failed to mark the transcript' },
  });
  return (
    <Button
      icon={<BadgeCheck className={reviewed_at ? 'text-success' : 'text-muted'} />}
      title={reviewed_at ? `${formatMoment(reviewed_at)}. Press to unmark it.` : undefined}
      busy={toggle.isPending}
      onClick={() => toggle.mutate()}
    >
      <span className="max-sm:sr-only">{reviewed_at ? 'Reviewed' : 'Mark as reviewed'}</span>
    </Button>
  );
}
