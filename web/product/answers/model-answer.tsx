import { lazy, type ReactNode, Suspense } from 'react';
import { Callout } from '#web/shared/ui/callout.tsx';
import { Skeleton } from '#web/shared/ui/skeleton.tsx';
import { CopyButton } from './copy-button.tsx';
import type { Recording } from './moment-link.tsx';

/** Most transcripts have no answer beside them, and so needn't wait for a Markdown parser. */
const AnswerMarkdown = lazy(() => import('./answer-markdown.tsx'));

interface ModelAnswerProps {
  text: string;
  notices: readonly string[];
  recording: Recording;
}

export function ModelAnswer({ text, notices, recording }: ModelAnswerProps): ReactNode {
  return (
    <div className="flex flex-col gap-1.5">
      <div
        dir="auto"
        className="flex flex-col gap-2 leading-6 wrap-anywhere [&_:is(ol,ul)]:ps-5 [&_:is(td,th)]:border [&_:is(td,th)]:px-2 [&_ol]:list-decimal [&_pre]:whitespace-pre-wrap [&_ul]:list-disc"
      >
        <Suspense fallback={<Skeleton className="h-24" />}>
          <AnswerMarkdown text={text} recording={recording} />
        </Suspense>
      </div>
      {notices.map((notice) => (
        <Callout key={notice} tone="warning">
          {notice}
        </Callout>
      ))}
      <CopyButton text={text} />
    </div>
  );
}
