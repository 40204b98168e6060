import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Link } from 'react-router-dom';
import { IN_PLAIN_WORDS } from '#core/api/plain-messages.ts';
import { AutomationSettings } from '#core/records/automation.ts';
import { switchWorkspace } from '#web/product/workspaces/use-current-workspace.ts';
import { isRefusal } from '#web/shared/api/client.ts';
import { messageOf } from '#web/shared/lib/errors.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Callout } from '#web/shared/ui/callout.tsx';
import { PageTitle } from '#web/shared/ui/page-title.tsx';
import { type Draft, problemAt, tidied, useDraft } from './draft.ts';
import { PreviewCard } from './preview-card.tsx';
import { SettingsCard } from './settings-card.tsx';
import { StepList } from './steps/step-list.tsx';
import { useSample } from './use-sample.ts';

interface EditorProps {
  title: string;
  workspaceId: string;
  /** Tells this draft from the tab's others. */
  draftName: string;
  /** What is stored or, for a new automation, what it starts as. */
  stored: Draft;
  saving: { isPending: boolean; error: Error | null };
  onSave: (draft: Draft, onSaved: () => void) => void;
}

export function Editor(props: EditorProps): ReactNode {
  const { title, workspaceId, draftName, stored, saving, onSave } = props;
  const { draft, isChanged, change, forget } = useDraft(draftName, stored);
  const sample = useSample(workspaceId);
  const steps = tidied(draft.steps);

  // Problems are shown once something has been refused for them, but not those of a later step.
  const [refused, setRefused] = useState<{ stepIds: string[] }>();
  const refuse = (): void => setRefused({ stepIds: steps.map(({ id }) => id) });
  const { error } = AutomationSettings.safeParse({ ...draft, steps }, IN_PLAIN_WORDS);
  const shown = refused && error;
  const problemOf = (index: number): string | undefined =>
    refused?.stepIds.includes(steps[index]?.id ?? '')
      ? problemAt(error, 'steps', index)
      : undefined;

  const fields = useRef<HTMLFieldSetElement>(null);
  useEffect(() => {
    const first = fields.current?.querySelector('[aria-invalid=true], [role=alert]');
    first?.scrollIntoView({ block: 'center' });
  }, [refused, saving.error]);

  const hasConflict = isRefusal(saving.error, 'WRONG_STATE');
  function save(): void {
    if (error) refuse();
    else onSave({ ...draft, steps, version: (hasConflict ? stored : draft).version }, forget);
  }

  const isSaved = !isChanged && stored.version !== undefined;
  const listProblem = problemAt(shown, 'steps');
  return (
    <>
      <PageTitle>{title}</PageTitle>
      <div className="sticky top-0 z-10 border-b bg-canvas">
        <div className="page-width flex items-center gap-2 py-3">
          <div className="min-w-0 flex-1">
            <Link
              to="/automations"
              className="inline-flex items-center gap-1.5 rounded-sm text-muted hover:text-ink"
              onClick={() => switchWorkspace(workspaceId)}
            >
              <ArrowLeft />
              Automations
            </Link>
            <h1 className="truncate text-xl font-semibold tracking-tight">
              <bdi>{title}</bdi>
            </h1>
          </div>
          {isChanged && (
            <Button variant="ghost" disabled={saving.isPending} onClick={forget}>
              Discard<span className="-ms-1 max-sm:sr-only"> changes</span>
            </Button>
          )}
          <Button variant="primary" busy={saving.isPending} disabled={isSaved} onClick={save}>
            {isSaved ? 'Saved' : 'Save'}
          </Button>
        </div>
      </div>
      <div className="page-width grid grid-cols-1 items-start gap-6 py-6 lg:grid-cols-[minmax(0,1fr)_26rem]">
        {/* Nothing can be typed during a save, since the draft is forgotten when that ends. */}
        <fieldset ref={fields} disabled={saving.isPending} className="flex min-w-0 flex-col gap-4">
          {saving.error && !isSaved && (
            <Callout tone="danger">
              {messageOf(saving.error)} {hasConflict && 'Save again to put your changes on top.'}
            </Callout>
          )}
          {stored.deleted_folder !== undefined && (
            <Callout tone="warning">
              This was paused when its folder, <bdi>{stored.deleted_folder}</bdi>, was deleted.
              Choose another before you switch it on, or it will run on the whole workspace.
            </Callout>
          )}
          <SettingsCard
            workspaceId={workspaceId}
            draft={draft}
            nameProblem={problemAt(shown, 'name')}
            onChange={change}
          />
          <h2 className="mt-2 -mb-1 text-base font-semibold">Steps</h2>
          {listProblem && <Callout tone="danger">{listProblem}</Callout>}
          <StepList
            workspaceId={workspaceId}
            sample={sample.chosen}
            steps={draft.steps}
            problemOf={problemOf}
            onChange={(changed) => change({ steps: changed })}
          />
        </fieldset>
        <PreviewCard steps={steps} sample={sample} onInvalid={refuse} />
      </div>
    </>
  );
}
