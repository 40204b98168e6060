import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { clipCaptions } from '#core/clips/clip-captions.ts';
import { ClipClock } from '#core/clips/clip-clock.ts';
import type { Clip } from '#core/clips/clip.ts';
import { keptSpans } from '#core/clips/kept-spans.ts';
import { ORIGINAL_FREED } from '#core/records/render.ts';
import { useStudio } from '#web/product/clips/use-studio.ts';
import { addressOf } from '#web/product/document/address.ts';
import { SaveBadge } from '#web/product/document/save-status.tsx';
import { type OpenDocument, useSessionState } from '#web/product/document/use-session.ts';
import { usePlaybackOf } from '#web/product/player/playback.ts';
import { playerCommands } from '#web/product/player/shortcuts.ts';
import { useOwnMedia } from '#web/product/player/use-media.ts';
import { messageOf } from '#web/shared/lib/errors.ts';
import { ButtonLink } from '#web/shared/ui/button.tsx';
import { Callout } from '#web/shared/ui/callout.tsx';
import { useCommands } from '#web/shared/ui/commands.ts';
import { useFillsWindow } from '#web/shared/ui/page-frame.tsx';
import { PageTitle } from '#web/shared/ui/page-title.tsx';
import { ClipMenu } from './clip-menu.tsx';
import { ClipPreview } from './preview/clip-preview.tsx';
import { useSkipping } from './preview/use-skipping.ts';
import { ExportButtons } from './renders/export-buttons.tsx';
import { RenderList } from './renders/render-list.tsx';
import { ClipSettings } from './settings/clip-settings.tsx';
import { TextPane } from './text/text-pane.tsx';
import { useCaptionSource } from './use-caption-source.ts';
import { useClipDraft } from './use-clip-draft.ts';
import { useAskedCaptions } from './use-asked-captions.ts';

interface WorkbenchProps extends OpenDocument {
  clips: Clip[];
  stored: Clip;
  backdropUrl: string | null;
}

export function Workbench({
  transcription,
  session,
  clips,
  stored,
  backdropUrl,
}: WorkbenchProps): ReactNode {
  const { id, original_filename: fileName } = transcription;
  const transcript = useSessionState(session, (state) => state.transcript);
  const [draft, { clip, status, error }] = useClipDraft(id, stored);
  useAskedCaptions(draft);
  const {
    startMs,
    endMs,
    struck,
    dropsPauses,
    dropsFillers,
    translation,
    trackId,
    look,
    fewWords,
  } = clip;
  const { source, error: sourceError } = useCaptionSource(id, transcript, translation);

  // Neither is worked out again while a crop is dragged.
  const clock = useMemo(
    () =>
      new ClipClock(keptSpans(transcript, { startMs, endMs, struck, dropsPauses, dropsFillers })),
    [transcript, startMs, endMs, struck, dropsPauses, dropsFillers],
  );
  const captions = useMemo(
    () =>
      source &&
      clipCaptions(
        source,
        { startMs, endMs, struck, dropsFillers, trackId, look, fewWords },
        clock,
      ),
    [source, startMs, endMs, struck, dropsFillers, trackId, look, fewWords, clock],
  );

  const media = useOwnMedia(transcription);
  const playback = usePlaybackOf(`${id} ${clip.id}`, transcript.durationMs);
  const studio = useStudio({ id, translation, trackId }, session);
  useSkipping(playback, clock);
  useCommands(playerCommands(playback));
  useFillsWindow();
  const hasPicture = media.source?.hasVideo !== false || media.isPreviewComing;
  const change = (part: Partial<Clip>): void => draft.change(part);

  return (
    <div className="flex flex-1 flex-col lg:min-h-140 lg:basis-0">
      <PageTitle>{`Video of ${fileName}`}</PageTitle>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1 px-3 py-2">
        <div className="flex min-w-0 flex-1 basis-72 items-center gap-2">
          <ButtonLink to={addressOf('viewer', { id })} variant="ghost" size="small">
            <ArrowLeft />
            <span className="max-sm:sr-only">Transcript</span>
          </ButtonLink>
          <h1 className="me-2 truncate text-base font-semibold tracking-tight max-sm:flex-1">
            <bdi>{fileName}</bdi>
          </h1>
          <SaveBadge status={status} />
        </div>
        <div className="flex min-w-0 justify-between gap-1.5 max-sm:w-full">
          <ClipMenu fileId={id} clips={clips} clip={clip} draft={draft} />
          <ExportButtons
            {...{ transcription, session, draft }}
            canCopy={hasPicture && clock.durationMs === transcript.durationMs}
          />
        </div>
      </div>
      <div className="flex flex-col gap-2 px-3 pb-2 empty:hidden">
        {!transcription.has_original && <Callout tone="warning">{ORIGINAL_FREED}</Callout>}
        {status === 'failed' && (
          <Callout tone="danger">Your changes are not saved yet. {messageOf(error)}</Callout>
        )}
        {sourceError && (
          <Callout tone="danger">
            The captions could not be loaded. {messageOf(sourceError)}
          </Callout>
        )}
        {clock.durationMs === 0 && (
          <Callout tone="warning">Everything in this clip is struck out.</Callout>
        )}
      </div>
      <div className="flex min-h-0 flex-1 flex-col gap-3 px-3 pb-3 lg:grid lg:grid-cols-[minmax(0,5fr)_minmax(0,8fr)_22rem]">
        <div className="flex min-h-0 flex-col lg:order-2 lg:px-3">
          <ClipPreview
            {...{ clip, media, backdropUrl, playback, clock }}
            captions={clip.hasCaptions ? captions : undefined}
            onChange={change}
          />
        </div>
        <div className="flex flex-col gap-3 *:shrink-0 lg:order-3 lg:overflow-y-auto">
          <RenderList fileId={id} />
          <ClipSettings
            {...{ transcription, transcript, source, clip, hasPicture }}
            hasBackdropImage={backdropUrl !== null}
            onChange={change}
          />
        </div>
        <TextPane {...{ transcript, clip, draft, playback, studio }} />
      </div>
    </div>
  );
}
