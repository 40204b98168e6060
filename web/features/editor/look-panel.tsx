import { X } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { setLook } from '#core/edits/tracks.ts';
import type { Look } from '#core/looks/look.ts';
import { LookPicker } from '#web/product/looks/look-picker.tsx';
import { Button } from '#web/shared/ui/button.tsx';
import { IconButton } from '#web/shared/ui/icon-button.tsx';
import type { Editor } from './editor.ts';
import { useEditor } from './use-editor.ts';

/** All that is done with one field, such as a drag of a slider, is one step to undo. */
const CHANGING = { label: 'Change the look' };

export function LookPanel({
  editor,
  workspaceId,
}: {
  editor: Editor;
  workspaceId: string;
}): ReactNode {
  const { session } = editor;
  const look = useEditor(editor, ({ track }) => track.look);
  const change = (next: Look): void =>
    session.update(CHANGING, (now) => setLook(now, editor.track.id, next));
  useEffect(() => () => session.endGesture(), [session]);

  return (
    <section
      aria-label="Look of this track"
      className="min-w-0 card px-4 pt-2 pb-3 overflow-y-auto max-lg:max-h-[35dvh] lg:max-h-full lg:min-h-40 lg:shrink!"
      onBlur={() => session.endGesture()}
    >
      <div className="-me-2 mb-1 flex items-center gap-1">
        <h2 className="flex-1 font-semibold">Look</h2>
        {look && (
          <Button
            variant="ghost"
            size="small"
            onClick={() =>
              session.perform('Remove the look', (now) => setLook(now, editor.track.id))
            }
          >
            Remove
          </Button>
        )}
        <IconButton label="Close the looks" icon={<X />} onClick={() => editor.showLooks(false)} />
      </div>
      <LookPicker look={look} workspaceId={workspaceId} onChange={change} />
    </section>
  );
}
