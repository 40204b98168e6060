import { type ReactNode, useState } from 'react';
import { useOverview } from '#web/product/workspaces/use-overview.ts';
import { formatNumber } from '#web/shared/lib/format.ts';
import { useLibrary } from '../library-context.ts';
import { TagFilter } from '../tag-chip.tsx';

const SHOWN_AT_FIRST = 12;

/** The workspace's tags, most used first. */
export function TagList(): ReactNode {
  const { workspace } = useLibrary();
  const tags = useOverview(workspace.id).data?.tags ?? [];
  const [showsAll, setShowsAll] = useState(false);
  if (tags.length === 0) return null;

  return (
    <div className="px-2.5">
      <h2 className="mb-2 text-xs font-medium text-muted">Tags</h2>
      <div className="flex flex-wrap gap-1.5">
        {(showsAll ? tags : tags.slice(0, SHOWN_AT_FIRST)).map(({ tag, count }) => (
          <TagFilter key={tag} tag={tag} count={count} />
        ))}
        {tags.length > SHOWN_AT_FIRST && (
          <button type="button" className="h-6 link text-xs" onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? 'Show fewer' : `Show all ${formatNumber(tags.length)}`}
          </button>
        )}
      </div>
    </div>
  );
}
