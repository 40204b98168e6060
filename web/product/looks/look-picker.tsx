import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { isSame } from '#core/edits/edits-between.ts';
import type { Look } from '#core/looks/look.ts';
import { useChange } from '#web/shared/api/use-change.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { TextField } from '#web/shared/ui/fields.tsx';
import { LookFields } from './look-fields.tsx';
import { LookSample } from './look-sample.tsx';
import { looksKey, useLooks } from './own-looks.ts';

interface LookPickerProps {
  look: Look | undefined;
  workspaceId: string;
  onChange: (look: Look) => void;
}

function KeepLook({ look, workspaceId, onChange }: LookPickerProps & { look: Look }): ReactNode {
  const isOwn = useLooks(workspaceId).own.some(({ name }) => name === look.name);
  const [name, setName] = useState(isOwn ? look.name : '');
  const outdates = [looksKey(workspaceId)];
  const save = useChange('saveLook', { outdates, failure: 'Failed to save the look' });
  const remove = useChange('deleteLook', { outdates, failure: 'Failed to delete the look' });
  const named = { ...look, name: name.trim() };
  return (
    <>
      <div className="grid grid-cols-[1fr_auto] items-end gap-2">
        <TextField
          label="Keep it for this workspace, as"
          value={name}
          maxLength={40}
          onChange={({ target }) => setName(target.value)}
        />
        <Button
          className="h-10"
          busy={save.isPending}
          disabled={named.name === ''}
          onClick={() =>
            save.mutate({ id: workspaceId, look: named }, { onSuccess: () => onChange(named) })
          }
        >
          Save look
        </Button>
      </div>
      {isOwn && (
        <button
          type="button"
          className="link self-start text-xs"
          onClick={() => remove.mutate({ id: workspaceId, name: look.name })}
        >
          Delete “<bdi>{look.name}</bdi>” from the workspace
        </button>
      )}
    </>
  );
}

/** The looks to choose from and, folded away, the means to change one. */
export function LookPicker(props: LookPickerProps): ReactNode {
  const { look, workspaceId, onChange } = props;
  const { all } = useLooks(workspaceId);
  const original = all.find(({ name }) => name === look?.name);
  return (
    <div className="flex flex-col gap-2">
      <div
        role="group"
        aria-label="Look"
        className="grid grid-cols-[repeat(auto-fill,minmax(5.25rem,1fr))] gap-1"
      >
        {all.map((each) => (
          <button
            key={each.name}
            type="button"
            aria-pressed={each === original}
            className="min-w-0 rounded-lg p-1 text-xs text-muted ring-brand hover:bg-sunken aria-pressed:font-medium aria-pressed:text-ink aria-pressed:ring-2"
            onClick={() => onChange(each)}
          >
            <LookSample look={each} />
            <bdi className="mt-1 block truncate">{each.name}</bdi>
          </button>
        ))}
      </div>
      {look && (
        <details className="group">
          <summary className="flex w-max items-center gap-1 rounded-sm py-1 font-medium text-accent">
            <ChevronRight className="group-open:rotate-90" />
            {isSame(look, original) ? 'Adjust' : 'Adjusted'}
          </summary>
          <div className="mt-2 flex flex-col gap-3">
            <LookFields look={look} onChange={onChange} />
            <KeepLook key={look.name} {...props} look={look} />
          </div>
        </details>
      )}
    </div>
  );
}
