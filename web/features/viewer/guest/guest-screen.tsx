import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { downloadName } from '#core/files/names.ts';
import { EXPORT_FORMATS, type ExportFormat, type ExportOptions } from '#core/formats/catalogue.ts';
import type { LinkAccess } from '#core/records/share-link.ts';
import type { Transcript } from '#core/transcript/model.ts';
import { ConflictPanel } from '#web/product/document/conflict-panel.tsx';
import type { Exporter } from '#web/product/document/export-menu.tsx';
import type { DocumentSession } from '#web/product/document/session/session.ts';
import { useSessionState } from '#web/product/document/use-session.ts';
import { usePlaybackOf } from '#web/product/player/playback.ts';
import { useMedia } from '#web/product/player/use-media.ts';
import { api } from '#web/shared/api/client.ts';
import { saveFile } from '#web/shared/lib/save-file.ts';
import { Downloads } from '../downloads.tsx';
import { type Marking, useGuestMarking } from '../marks/marking.ts';
import { LoadingPanel } from '../panels.tsx';
import { TranscriptScreen } from '../transcript-screen.tsx';
import { GuestNameForm, useGuestName } from './guest-name.tsx';
import { useGuestSession } from './use-guest-session.ts';

export interface Shared {
  token: string;
  name: string;
  access: LinkAccess;
  transcript: Transcript;
  hasMedia: boolean;
}

const NO_MEDIA = { playback: null, peaksUrl: null };

/** A reader has no account to export with, so files are written here in the browser. */
function useLocalExporter({ name, transcript }: Shared): Exporter {
  const { mutate, isPending } = useMutation({
    async mutationFn({ format, options }: { format: ExportFormat; options?: ExportOptions }) {
      const { exportTranscript } = await import('#core/formats/export.ts');
      const { extension, contentType } = EXPORT_FORMATS[format];
      const bytes = new Uint8Array(await exportTranscript(transcript, format, options));
      saveFile(new Blob([bytes], { type: contentType }), downloadName(name, extension));
    },
    meta: { failure: 'Failed to download the file' },
  });
  return { run: (format, options) => mutate({ format, options }), isBusy: isPending };
}

interface ScreenProps {
  shared: Shared;
  marking?: Marking;
  session?: DocumentSession;
  children?: ReactNode;
}

function Reading({ shared, ...rest }: ScreenProps): ReactNode {
  const { token, name, transcript, hasMedia } = shared;
  const exporter = useLocalExporter(shared);
  const playback = usePlaybackOf(token, transcript.durationMs);
  const media = useMedia(['shared', token], async (signal) => {
    if (!hasMedia) return NO_MEDIA;
    return (await api('getShared', { token }, { signal })).media ?? NO_MEDIA;
  });
  return (
    <TranscriptScreen
      transcript={transcript}
      playback={playback}
      media={hasMedia ? media : undefined}
      source={{ name, address: `/share/${token}` }}
      downloads={<Downloads transcript={transcript} exporter={exporter} />}
      {...rest}
    />
  );
}

function InSession({
  shared,
  session,
  ...rest
}: ScreenProps & { session: DocumentSession }): ReactNode {
  const transcript = useSessionState(session, (state) => state.transcript);
  return (
    <>
      <Reading shared={{ ...shared, transcript }} session={session} {...rest} />
      <ConflictPanel session={session} />
    </>
  );
}

function Correcting(props: ScreenProps): ReactNode {
  const { data: session, error, refetch } = useGuestSession(props.shared.token);
  return session ? (
    <InSession {...props} session={session} />
  ) : (
    <LoadingPanel error={error} onRetry={refetch} />
  );
}

function TakingPart({ shared }: { shared: Shared }): ReactNode {
  const [name, setName] = useGuestName();
  const marking = useGuestMarking(shared.token, name);
  const corrects = shared.access === 'correct';
  const Screen = corrects && name !== undefined ? Correcting : Reading;
  return (
    <Screen shared={shared} marking={marking}>
      <GuestNameForm
        purpose={corrects ? 'to comment and correct' : 'to comment'}
        name={name}
        onChange={setName}
      />
    </Screen>
  );
}

/** A shared transcript, with as much as its link allows. */
export function GuestScreen({ shared }: { shared: Shared }): ReactNode {
  return shared.access === 'read' ? <Reading shared={shared} /> : <TakingPart shared={shared} />;
}
