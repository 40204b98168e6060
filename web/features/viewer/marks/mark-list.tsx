import { useMutation } from '@tanstack/react-query';
import { clsx } from 'clsx';
import { Check, MessageSquare, RotateCcw, Trash2 } from 'lucide-react';
import { memo, type ReactNode, useEffect, useRef, useState } from 'react';
import type { MarkedPassage } from '#core/marks/passages.ts';
import { nameOf } from '#core/records/members.ts';
import { CommentList } from '#web/product/marks/comment-list.tsx';
import { type Playback, usePlayback } from '#web/product/player/playback.ts';
import { indexStartedBy } from '#web/product/player/timeline.ts';
import { countOf, factLine, formatClock } from '#web/shared/lib/format.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { ConfirmDialog } from '#web/shared/ui/confirm-dialog.tsx';
import { IconButton } from '#web/shared/ui/icon-button.tsx';
import { CommentDialog } from './comment-dialog.tsx';
import type { Marking } from './marking.ts';

const AT_A_TIME = 15;

interface MarkListProps {
  passages: MarkedPassage[];
  marking: Marking;
  playback: Playback;
}

function MarkActions({
  passage: { mark, text },
  marking,
}: {
  passage: MarkedPassage;
  marking: Marking;
}): ReactNode {
  const { reply, resolve, removalOf } = marking;
  const [dialog, setDialog] = useState<'reply' | 'delete'>();
  const close = (): void => setDialog(undefined);
  const act = useMutation({
    mutationFn: (work: () => Promise<void>) => work(),
    meta: { failure: 'Failed to change the mark' },
  });
  const remove = removalOf?.(mark);
  const isComment = mark.comments.length > 0;
  const title = isComment ? 'Reply' : 'Comment';
  return (
    <div className="-me-1 ms-auto flex">
      {reply && (
        <IconButton
          label={title}
          size="smallIcon"
          icon={<MessageSquare />}
          onClick={() => setDialog('reply')}
        />
      )}
      {resolve && isComment && (
        <IconButton
          label={mark.is_resolved ? 'Open again' : 'Resolve'}
          size="smallIcon"
          icon={mark.is_resolved ? <RotateCcw /> : <Check />}
          busy={act.isPending}
          onClick={() => act.mutate(() => resolve(mark, !mark.is_resolved))}
        />
      )}
      {remove && (
        <IconButton
          label="Delete"
          size="smallIcon"
          icon={<Trash2 />}
          once
          onClick={() => (isComment ? setDialog('delete') : act.mutate(remove))}
        />
      )}
      {dialog === 'reply' && reply && (
        <CommentDialog
          title={title}
          quote={mark.comments.at(-1)?.text ?? text}
          send={(typed) => reply(mark, typed)}
          onClose={close}
        />
      )}
      {dialog === 'delete' && remove && (
        <ConfirmDialog
          title="Delete this comment?"
          action="Delete"
          onConfirm={() => act.mutate(remove)}
          onClose={close}
        >
          It goes for everybody, with its replies.
        </ConfirmDialog>
      )}
    </div>
  );
}

function MarkRow({
  passage,
  marking,
  playback,
  isCurrent,
}: Omit<MarkListProps, 'passages'> & { passage: MarkedPassage; isCurrent: boolean }): ReactNode {
  const { mark, text, startMs, isDeleted } = passage;
  const isComment = mark.comments.length > 0;
  return (
    <li aria-current={isCurrent || undefined} className="px-4 py-2.5 aria-[current]:bg-canvas">
      <div className="flex min-h-7 items-center gap-2 text-xs text-muted">
        <button type="button" className="link tabular-nums" onClick={() => playback.seek(startMs)}>
          {formatClock(startMs)}
        </button>
        <bdi className="truncate">
          {factLine(
            !isComment && nameOf(mark.author),
            mark.is_resolved && 'Resolved',
            isDeleted && 'Its words were deleted',
          )}
        </bdi>
        <MarkActions passage={passage} marking={marking} />
      </div>
      <blockquote
        dir="auto"
        className={clsx(
          'line-clamp-3 border-s-2 ps-2 leading-5 wrap-anywhere text-muted',
          isComment ? 'border-brand' : 'border-warning',
        )}
      >
        {text}
      </blockquote>
      <CommentList comments={mark.comments} />
    </li>
  );
}

/** It follows the playhead, so a click on marked words brings up what was said of them. */
export const MarkList = memo(function MarkList({ passages, ...rest }: MarkListProps): ReactNode {
  const [showsResolved, setShowsResolved] = useState(false);
  const [reach, setReach] = useState(AT_A_TIME);
  const listed = passages.filter(({ mark }) => showsResolved || !mark.is_resolved);
  const resolvedCount = passages.filter(({ mark }) => mark.is_resolved).length;
  const current = usePlayback(rest.playback, ({ positionMs }) =>
    indexStartedBy(listed, positionMs),
  );

  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    const row = list.current?.querySelector<HTMLElement>('[aria-current]');
    if (current >= 0 && row) list.current?.scrollTo({ top: row.offsetTop });
  }, [current]);
  if (passages.length === 0) return null;

  const shown = listed.slice(Math.max(0, current - reach), Math.max(0, current) + reach);
  return (
    <section aria-label="Highlights and comments" className="overflow-hidden card">
      <div className="flex min-h-12 items-center justify-between ps-4 pe-2">
        <h2 className="font-semibold">Highlights and comments</h2>
        {resolvedCount > 0 && (
          <Button variant="ghost" size="small" onClick={() => setShowsResolved(!showsResolved)}>
            {showsResolved ? 'Hide resolved' : `${resolvedCount} resolved`}
          </Button>
        )}
      </div>
      <ul ref={list} className="relative max-h-96 divide-y overflow-y-auto border-t empty:hidden">
        {shown.map((passage) => (
          <MarkRow
            key={passage.mark.id}
            passage={passage}
            isCurrent={passage === listed[current]}
            {...rest}
          />
        ))}
      </ul>
      {shown.length < listed.length && (
        <Button variant="ghost" className="w-full" onClick={() => setReach(2 * reach)}>
          Show more of the {countOf(listed.length, 'mark')}
        </Button>
      )}
    </section>
  );
});
