import { ArrowLeft, Captions } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { isActive, type Transcription } from '#core/records/transcription.ts';
import { addressOf } from '#web/product/document/address.ts';
import { RevisionMenu } from '#web/product/document/revision-menu.tsx';
import { VersionMenu } from '#web/product/document/versions/version-menu.tsx';
import type { OpenDocument } from '#web/product/document/use-session.ts';
import { languageOf, lengthOf } from '#web/product/transcriptions/describe.ts';
import { countOf, factLine, formatMoment } from '#web/shared/lib/format.ts';
import { ButtonLink } from '#web/shared/ui/button.tsx';
import { PageTitle } from '#web/shared/ui/page-title.tsx';
import { LaterAttempt } from './attempt-status.tsx';
import { TranscribeAgain } from './transcribe-again.tsx';

type DocumentActionsProps = Pick<OpenDocument, 'choice' | 'session'> & { children: ReactNode };

export function DocumentActions({ children, ...document }: DocumentActionsProps): ReactNode {
  return (
    <>
      <RevisionMenu {...document} screen="viewer" />
      <VersionMenu {...document} screen="viewer" />
      {/* These are about the transcript itself, so they aren't offered beside a translation. */}
      {!document.choice.translation && children}
      <ButtonLink to={addressOf('editor', document.choice)} variant="primary">
        <Captions />
        Edit captions
      </ButtonLink>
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
  return (
    <div className="page-width flex flex-col gap-4 py-5">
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
          <h1 className="text-2xl font-semibold tracking-tight wrap-anywhere">
            <bdi>{original_filename}</bdi>
          </h1>
          <p className="mt-1 text-muted">
            {factLine(
              formatMoment(created_at),
              lengthOf(transcription),
              languageOf(transcription),
              word_count ? countOf(word_count, 'word') : undefined,
            )}
          </p>
        </div>
        <div className="flex flex-wrap gap-2 empty:hidden">
          {can_transcribe_again && !isActive(status) && (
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
