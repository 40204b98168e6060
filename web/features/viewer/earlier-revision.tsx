import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { toast } from 'sonner';
import { canEdit, type Role } from '#core/records/roles.ts';
import { addressOf } from '#web/product/document/address.ts';
import { useExporter } from '#web/product/document/export-menu.tsx';
import { useVersion } from '#web/product/document/queries.ts';
import type { Version } from '#web/product/document/session/ports.ts';
import type { OpenDocument } from '#web/product/document/use-session.ts';
import { usePlaybackOf } from '#web/product/player/playback.ts';
import { useOwnMedia } from '#web/product/player/use-media.ts';
import { Button, ButtonLink } from '#web/shared/ui/button.tsx';
import { Callout } from '#web/shared/ui/callout.tsx';
import { Downloads } from './downloads.tsx';
import { MadeWith } from './made-with.tsx';
import { LoadingPanel } from './panels.tsx';
import { Notices } from './reader.tsx';
import { TranscriptScreen } from './transcript-screen.tsx';

export function EarlierRevision(props: OpenDocument & { revision: number; role: Role }): ReactNode {
  const { transcription, choice, session, revision, role } = props;
  const navigate = useNavigate();
  const media = useOwnMedia(transcription);
  const exporter = useExporter({ ...choice, revision });
  const { data: version, error, refetch } = useVersion(choice, revision);
  const playback = usePlaybackOf(transcription.id, (version ?? session).transcript.durationMs);

  const latestAddress = addressOf('viewer', choice);
  const restore = useMutation({
    mutationFn: (earlier: Version) => session.restore(earlier),
    onSuccess() {
      toast.success(`Revision ${revision} is restored`, {
        description: 'What it replaced stays in the version history.',
      });
      void navigate(latestAddress);
    },
    meta: { failure: 'Failed to restore the revision' },
  });

  if (!version) return <LoadingPanel error={error} onRetry={refetch} />;
  const { transcript } = version;
  return (
    <TranscriptScreen
      transcript={transcript}
      playback={playback}
      media={media}
      source={{
        name: transcription.original_filename,
        address: addressOf('viewer', choice, revision),
      }}
      downloads={
        <Downloads transcript={transcript} transcription={transcription} exporter={exporter} />
      }
      cards={<MadeWith transcript={transcript} />}
    >
      <Callout tone="warning">
        You are reading an earlier revision, and downloads are of that one.
        <div className="mt-2 flex flex-wrap gap-2 text-ink">
          {canEdit(role) && (
            <Button size="small" busy={restore.isPending} onClick={() => restore.mutate(version)}>
              Restore this revision
            </Button>
          )}
          <ButtonLink size="small" to={latestAddress}>
            Show the latest
          </ButtonLink>
        </div>
      </Callout>
      <Notices transcript={transcript} />
    </TranscriptScreen>
  );
}
