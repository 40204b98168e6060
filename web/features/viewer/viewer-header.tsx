import { ArrowLeft, Captions } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { canEdit } from '#core/records/roles.ts';
import { isActive, type Transcription } from '#core/records/transcription.ts';
import { addressOf } from '#web/product/document/address.ts';
import { RevisionMenu } from '#web/product/document/revision-menu.tsx';
import type { OpenDocument } from '#web/product/document/use-session.ts';
import { VersionMenu } from '#web/product/document/versions/version-menu.tsx';
import { WhoIsHere } from '#web/product/presence/who-is-here.tsx';
import { languageOf, lengthOf } from '#web/product/transcriptions/describe.ts';
import { useRole } from '#web/product/workspaces/use-role.ts';
import { countOf, factLine, formatMoment } from '#web/shared/lib/format.ts';
import { ButtonLink } from '#web/shared/ui/button.tsx';
import { PageTitle } from '#web/shared/ui/page-title.tsx';
import { LaterAttempt } from './attempt-status.tsx';
import { TranscribeAgain } from './transcribe-again.tsx';

type DocumentActionsProps = Pick<OpenDocument, 'choice' | 'session'> & {
  isEditor: boolean;
  children: ReactNode;
};

export function DocumentActions({
  isEditor,
  children,
  ...document
}: DocumentActionsProps): ReactNode {
  return (
    <>
      {/* These are about the transcript itself, so they aren't offered beside a translation. */}
      {isEditor && !document.choice.translation && children}
      <RevisionMenu {...document} screen="viewer" />
      <VersionMenu {...document} screen="viewer" onlyReads={!isEditor} />
      {isEditor && (
        <ButtonLink to={addressOf('editor', document.choice)}>
          <Captions className="text-muted" />
          <span className="max-sm:sr-only">Edit captions</span>
        </ButtonLink>
      )}
    </>
  );
}

interface ViewerHeaderProps {
  transcription: Transcription;
  modelStatus: ReactNode;
  /** More buttons. */
  children?: ReactNode;
}

export function ViewerHeader({
  transcription,
  modelStatus,
  children,
}: ViewerHeaderProps): ReactNode {
  const { original_filename, created_at, word_count, status, can_transcribe_again } = transcription;
  const isEditor = canEdit(useRole(transcription));
  return (
    <div className="page-width flex flex-col gap-4 py-3 sm:py-5">
      <div className="flex flex-wrap items-end gap-x-6 gap-y-3">
        <PageTitle>{original_filename}</PageTitle>
        <div className="min-w-0 flex-1 basis-80">
          <Link
            to="/dashboard"
            className="mb-1 inline-flex items-center gap-1.5 rounded-sm py-1 text-muted hover:text-ink"
          >
            <ArrowLeft />
            Transcriptions
          </Link>
          <h1 className="text-xl sm:text-2xl font-semibold tracking-tight wrap-anywhere">
            <bdi>{original_filename}</bdi>
          </h1>
          <p className="mt-1 text-muted max-sm:text-xs">
            {factLine(
              formatMoment(created_at),
              lengthOf(transcription),
              languageOf(transcription),
              word_count ? countOf(word_count, 'word') : undefined,
            )}
          </p>
        </div>
        <div className="flex flex-wrap gap-2 empty:hidden">
          <WhoIsHere transcription={transcription} />
          {isEditor && can_transcribe_again && !isActive(status) && (
            <TranscribeAgain transcription={transcription} />
          )}
          {children}
        </div>
      </div>
      {transcription.progress?.stage === 'waiting-for-model' && modelStatus}
      {transcription.revision > 0 && <LaterAttempt transcription={transcription} />}
    </div>
  );
}
