import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { identityOf } from '#web/product/uploads/file-identity.ts';
import type { ChosenOptions } from '#web/product/uploads/option-fields.tsx';
import { USAGE_KEY } from '#web/product/usage/usage-provider.tsx';
import { DropAnywhere } from './drop-anywhere.tsx';
import { findInterrupted, INTERRUPTED_KEY } from './interrupted.ts';
import { Conversions } from './landing/conversions.tsx';
import { useSharedFiles } from './shared-files.ts';
import { type Choice, UploadDialog } from './upload-dialog.tsx';
import { useBookmarks, useUploadQueue } from './upload-provider.tsx';

interface UploadIntakeProps {
  workspaceId: string;
  /** The folder that is open, which is where files go unless the user picks another. */
  folderId?: string | null;
  /** The page, given a function that opens the file picker. */
  children: (pickFiles: () => void) => ReactNode;
}

/** Takes in files that are dropped or picked, asks how to transcribe them, and queues them. */
export function UploadIntake(props: UploadIntakeProps): ReactNode {
  const { workspaceId, folderId = null, children } = props;
  const queries = useQueryClient();
  const queue = useUploadQueue();
  const bookmarks = useBookmarks();
  const [picker, setPicker] = useState<HTMLInputElement | null>(null);
  const [choices, setChoices] = useState<Choice[]>([]);
  const pickFiles = (): void => picker?.click();

  /** A file whose upload was interrupted goes on at once: its questions have been answered. */
  async function choose(files: File[], inputMethod: Choice['inputMethod']): Promise<void> {
    const chosen = new Map(files.map((file) => [identityOf(file), file]));
    for (const { file: facts, options, transcriptionId } of await findInterrupted(bookmarks)) {
      const file = chosen.get(identityOf(facts));
      if (file) void queue.add({ file, options, transcriptionId });
      chosen.delete(identityOf(facts));
    }
    void queries.invalidateQueries({ queryKey: INTERRUPTED_KEY });
    // An upload under way has reserved storage since the usage was last read.
    void queries.invalidateQueries({ queryKey: USAGE_KEY });

    const added = [...chosen].map(([key, file]) => ({ key, file, inputMethod }));
    setChoices((current) => {
      const byKey = new Map([...current, ...added].map((choice) => [choice.key, choice]));
      return [...byKey.values()];
    });
  }

  useSharedFiles((files) => void choose(files, 'share'));

  function start(admitted: Choice[], options: ChosenOptions): void {
    for (const { file, inputMethod } of admitted) {
      void queue.add({ file, options: { ...options, platform: 'web', inputMethod } });
    }
    setChoices([]);
  }

  return (
    <>
      <Conversions workspaceId={workspaceId} />
      {children(pickFiles)}
      {/* No `accept`: the server judges a file by its content, whatever its name. */}
      <input
        ref={setPicker}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          void choose([...(target.files ?? [])], 'picker');
          target.value = '';
        }}
      />
      <DropAnywhere onDrop={(files) => void choose(files, 'drop')} />
      {choices.length > 0 && (
        <UploadDialog
          choices={choices}
          place={{ workspaceId, folderId }}
          onAddMore={pickFiles}
          onRemove={(removed) => setChoices(choices.filter((choice) => choice !== removed))}
          onStart={start}
          onClose={() => setChoices([])}
        />
      )}
    </>
  );
}
