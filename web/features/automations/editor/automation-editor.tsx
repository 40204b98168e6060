import { FileQuestionMark } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { toast } from 'sonner';
import { isRefusal } from '#web/shared/api/client.ts';
import { ButtonLink } from '#web/shared/ui/button.tsx';
import { EmptyState, ErrorState } from '#web/shared/ui/empty-state.tsx';
import { PageLoading } from '#web/shared/ui/page-loading.tsx';
import { PageTitle } from '#web/shared/ui/page-title.tsx';
import { useAutomation, useAutomationChange, useServices } from '../queries.ts';
import { type Draft, newDraft } from './draft.ts';
import { Editor } from './editor.tsx';

interface NewAutomationProps {
  workspaceId: string;
  template: string;
}

export function NewAutomation(props: NewAutomationProps): ReactNode {
  const { data, isPending } = useServices();
  return isPending ? <PageLoading /> : <FromTemplate {...props} hasModel={data?.model !== null} />;
}

function FromTemplate({
  workspaceId,
  template,
  hasModel,
}: NewAutomationProps & { hasModel: boolean }): ReactNode {
  const navigate = useNavigate();
  const [start] = useState(() => newDraft(template, hasModel));
  const create = useAutomationChange('createAutomation');

  function save(draft: Draft, onSaved: () => void): void {
    create.mutate(
      { ...draft, workspace_id: workspaceId },
      {
        onSuccess({ id }) {
          toast.success('Automation created');
          onSaved();
          void navigate(`/automation-editor/${id}`, { replace: true });
        },
      },
    );
  }
  return (
    <Editor
      title="New automation"
      workspaceId={workspaceId}
      draftName={`${workspaceId}.${template}`}
      stored={start}
      saving={create}
      onSave={save}
    />
  );
}

function Missing(): ReactNode {
  const back = <ButtonLink to="/automations">Back to your automations</ButtonLink>;
  return (
    <EmptyState icon={FileQuestionMark} heading="h1" title="Automation not found" actions={back}>
      <PageTitle>Automation not found</PageTitle>
      It was deleted, or it belongs to another account.
    </EmptyState>
  );
}

export function StoredAutomation({ id }: { id: string }): ReactNode {
  const { data: automation, error, refetch } = useAutomation(id);
  const replace = useAutomationChange('replaceAutomation');

  if (isRefusal(error, 'NOT_FOUND')) return <Missing />;
  if (!automation && error) {
    const title = 'The automation could not be loaded';
    return <ErrorState heading="h1" title={title} error={error} onRetry={refetch} />;
  }
  if (!automation) return <PageLoading />;
  return (
    <Editor
      title={automation.name}
      workspaceId={automation.workspace_id}
      draftName={id}
      stored={automation}
      saving={replace}
      onSave={(draft, onSuccess) => replace.mutate({ ...draft, id }, { onSuccess })}
    />
  );
}
