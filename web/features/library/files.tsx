import type { KeyboardEvent, ReactNode } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { comesFrom } from '#web/shared/lib/keyboard.ts';
import { useLibrary } from './library-context.ts';
import { FileList } from './list/file-list.tsx';
import { focusRow } from './list/row-focus.ts';
import { STATES } from './list/view-menu.tsx';
import { SearchBox } from './search/search-box.tsx';
import { SpeechResults } from './search/speech-results.tsx';
import { RemovableTag } from './tag-chip.tsx';
import { ALL_FILES, linkTo, linkToToggle } from './view.ts';

/** What narrows the list besides the folder in its heading, and the ways to widen it again. */
function ActiveFilters(): ReactNode {
  const { view } = useLibrary();
  const navigate = useNavigate();
  const { folderId, tags, search, state } = view;
  const isSearchNarrowed = search !== '' && (folderId !== undefined || tags.length > 0);
  if (tags.length === 0 && !state && !isSearchNarrowed) return null;

  return (
    <div
      role="group"
      aria-label="Filters"
      className="flex flex-wrap items-center gap-1.5 text-xs text-muted"
    >
      {state && (
        <span className="me-3">
          Status: {STATES[state]}{' '}
          <Link to={linkTo(view, { state: undefined })} className="link">
            Show any
          </Link>
        </span>
      )}
      {tags.length > 0 && <span>{tags.length === 1 ? 'Tagged' : 'Tagged any of'}</span>}
      {tags.map((tag) => (
        <RemovableTag key={tag} tag={tag} onRemove={() => void navigate(linkToToggle(view, tag))} />
      ))}
      {isSearchNarrowed && (
        <Link to={linkTo(ALL_FILES, { search })} className="ms-auto link">
          Search all files
        </Link>
      )}
    </div>
  );
}

/** Elsewhere the arrow keys scroll the page, as ever. */
function walkRowsByArrows(event: KeyboardEvent): void {
  if (!comesFrom(event.nativeEvent, '[data-row-link], [data-file-id] input')) return;
  if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
  event.preventDefault();
  focusRow(event.key === 'ArrowDown' ? 1 : -1);
}

/** One search box over the list. A search looks in names and tags, and in speech, at once. */
export function Files({ whenEmpty }: { whenEmpty: ReactNode }): ReactNode {
  const { workspace, view } = useLibrary();
  return (
    <div className="flex flex-col gap-3" onKeyDown={walkRowsByArrows}>
      <SearchBox />
      <ActiveFilters />
      <FileList whenEmpty={whenEmpty} />
      {view.search !== '' && <SpeechResults key={workspace.id} />}
    </div>
  );
}
