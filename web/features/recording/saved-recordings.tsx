import { useMutation } from '@tanstack/react-query';
import { Download, Mic, Trash2 } from 'lucide-react';
import { type ReactNode, useState, useSyncExternalStore } from 'react';
import { downloadName, splitFileName } from '#core/files/names.ts';
import { formatBytes } from '#core/files/sizes.ts';
import { countOf, factLine, formatClock } from '#web/shared/lib/format.ts';
import { saveFile } from '#web/shared/lib/save-file.ts';
import { useNow } from '#web/shared/lib/use-now.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { IconButton } from '#web/shared/ui/icon-button.tsx';
import { NoticeItem, NoticeList } from '#web/shared/ui/notice-list.tsx';
import type { Take } from './backup/local-recordings.ts';
import { KEEP_DAYS, optionsOf, revised, type SavedRecording } from './backup/saved-recording.ts';
import { DiscardDialog } from './discard-dialog.tsx';
import { useStudio } from './recording-provider.tsx';

const HOUR_MS = 3_600_000;

function timeKept({ expiresAt }: SavedRecording, now: Date): string {
  const hours = Math.max(0, expiresAt - now.getTime()) / HOUR_MS;
  if (hours < 1) return 'Expires within an hour';
  const span =
    hours < 24 ? countOf(Math.floor(hours), 'hour') : countOf(Math.round(hours / 24), 'day');
  return `Expires in ${span}`;
}

/** It goes to the workspace that is open, since its own may have been deleted. */
function movedTo(workspaceId: string, recording: SavedRecording): SavedRecording {
  if (recording.workspaceId === workspaceId) return recording;
  const options = { ...optionsOf(recording), workspaceId, folderId: null };
  return revised(recording, recording.filename, options);
}

interface SavedRowProps {
  recording: SavedRecording;
  workspaceId: string;
}

function SavedRow({ recording, workspaceId }: SavedRowProps): ReactNode {
  const studio = useStudio();
  const now = useNow(60_000);
  const [isDiscarding, setDiscarding] = useState(false);
  const { mutate: withTake, isPending } = useMutation({
    mutationFn: async (act: (take: Take) => void) =>
      act(await studio.localRecordings.takeOf(recording)),
    meta: { failure: 'Failed to open the recording' },
  });

  const { id, status, duration, size, lastError } = recording;
  const { name, extension } = splitFileName(recording.filename);
  const isUnsaved = studio.localRecordings.isOnlyInMemory(id);
  const isInterrupted = status === 'uploading';
  const facts = factLine(
    formatClock(duration * 1000),
    formatBytes(size),
    isInterrupted && 'Upload interrupted',
    isUnsaved ? 'Not backed up: lost if this page closes' : timeKept(recording, now),
  );

  function upload(take: Take): void {
    if (isInterrupted) studio.upload(take);
    else studio.review({ ...take, recording: movedTo(workspaceId, recording) });
  }

  return (
    <NoticeItem icon={Mic} name={name} facts={facts} problem={lastError}>
      <Button size="small" disabled={isPending} onClick={() => withTake(upload)}>
        {isInterrupted ? 'Resume upload' : 'Review and upload'}
      </Button>
      <IconButton
        label={`Download ${name}`}
        icon={<Download />}
        onClick={() => withTake(({ sound }) => saveFile(sound, downloadName(name, extension)))}
      />
      <IconButton label={`Discard ${name}`} icon={<Trash2 />} onClick={() => setDiscarding(true)} />
      {isDiscarding && (
        <DiscardDialog
          name={name}
          onDiscard={() => studio.localRecordings.discard(id)}
          onClose={() => setDiscarding(false)}
        />
      )}
    </NoticeItem>
  );
}

/** Offers what was recorded but never reached the server. */
export function SavedRecordings({ workspaceId }: { workspaceId: string }): ReactNode {
  const { offered } = useStudio().localRecordings;
  const recordings = useSyncExternalStore(offered.subscribe, offered.get);
  if (recordings.length === 0) return null;
  return (
    <NoticeList
      title="Saved recordings"
      hint={`Not uploaded yet, and kept here for ${KEEP_DAYS} days.`}
    >
      {recordings.map((recording) => (
        <SavedRow key={recording.id} recording={recording} workspaceId={workspaceId} />
      ))}
    </NoticeList>
  );
}
