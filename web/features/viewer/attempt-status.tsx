import { AudioLines, CircleAlert, CircleSlash } from 'lucide-react';
import type { ReactNode } from 'react';
import { canEdit } from '#core/records/roles.ts';
import { isActive, type Transcription } from '#core/records/transcription.ts';
import { failureOf } from '#web/product/transcriptions/describe.ts';
import { JobProgress } from '#web/product/transcriptions/job-progress.tsx';
import { useCancel } from '#web/product/transcriptions/mutations.ts';
import { useRole } from '#web/product/workspaces/use-role.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Callout } from '#web/shared/ui/callout.tsx';
import { EmptyState } from '#web/shared/ui/empty-state.tsx';
import { PlansLink } from '#web/shared/ui/plans-link.tsx';

const NOT_COUNTED = 'It did not count towards your daily limit.';

interface AttemptProps {
  transcription: Transcription;
}

function Running({ transcription }: AttemptProps): ReactNode {
  const { mutate, isPending } = useCancel(transcription.id);
  const isEditor = canEdit(useRole(transcription));
  return (
    <div className="flex w-full items-center justify-between gap-5">
      <JobProgress transcription={transcription} />
      {isEditor && (
        <Button size="small" busy={isPending} onClick={() => mutate()}>
          Cancel
        </Button>
      )}
    </div>
  );
}

/** Stands in for the transcript until there is one. */
export function FirstAttempt({ transcription }: AttemptProps): ReactNode {
  if (isActive(transcription.status)) {
    return (
      <EmptyState
        icon={AudioLines}
        title="Your transcript is on its way"
        actions={<Running transcription={transcription} />}
      >
        It will appear here when it is ready.
        {transcription.status !== 'uploading' && " You don't need to keep this page open."}
      </EmptyState>
    );
  }

  const failure = failureOf(transcription);
  return failure ? (
    <EmptyState icon={CircleAlert} tone="danger" title="Transcription failed">
      {failure}
      <PlansLink after={failure} /> <span className="block">{NOT_COUNTED}</span>
    </EmptyState>
  ) : (
    <EmptyState icon={CircleSlash} title="This transcription was cancelled">
      {NOT_COUNTED}
    </EmptyState>
  );
}

/** Goes above a transcript, while another attempt runs or after it has failed. */
export function LaterAttempt({ transcription }: AttemptProps): ReactNode {
  if (isActive(transcription.status)) {
    return (
      <div className="card px-4 py-3">
        <Running transcription={transcription} />
      </div>
    );
  }

  const failure = failureOf(transcription);
  return (
    failure && (
      <Callout tone="danger" title="The last attempt failed, so the transcript is unchanged">
        {failure}
        <PlansLink after={failure} />
      </Callout>
    )
  );
}
