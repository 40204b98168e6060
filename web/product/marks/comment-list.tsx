import type { ReactNode } from 'react';
import type { Comment } from '#core/records/mark.ts';
import { nameOf } from '#core/records/members.ts';
import { formatMoment } from '#web/shared/lib/format.ts';

export function CommentList({ comments }: { comments: readonly Comment[] }): ReactNode {
  return comments.map(({ id, author, text, created_at }) => (
    <div key={id} className="mt-2 wrap-anywhere">
      <p className="text-xs text-muted">
        <bdi className="font-semibold text-ink">{nameOf(author)}</bdi> {formatMoment(created_at)}
      </p>
      <p dir="auto" className="leading-6 whitespace-pre-wrap">
        {text}
      </p>
    </div>
  ));
}
