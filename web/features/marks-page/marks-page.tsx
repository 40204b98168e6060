import { Highlighter } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import type { MarkedPassage } from '#core/marks/passages.ts';
import type { Mark } from '#core/records/mark.ts';
import { nameOf } from '#core/records/members.ts';
import type { Workspace } from '#core/records/workspace.ts';
import { useFolders } from '#web/product/folders/use-folders.ts';
import { CommentList } from '#web/product/marks/comment-list.tsx';
import { countOf, factLine, formatClock } from '#web/shared/lib/format.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { EmptyState } from '#web/shared/ui/empty-state.tsx';
import { SelectField } from '#web/shared/ui/fields.tsx';
import { Loaded } from '#web/shared/ui/loaded.tsx';
import { TitledPage } from '#web/shared/ui/titled-page.tsx';
import { ExportButtons } from './export-buttons.tsx';
import { type MarkedFile, useMarkedFiles } from './use-marked-files.ts';

const AT_A_TIME = 50;

const KINDS: Record<string, (mark: Mark) => boolean> = {
  Everything: () => true,
  Highlights: ({ comments }) => comments.length === 0,
  'Open comments': ({ comments, is_resolved }) => comments.length > 0 && !is_resolved,
  'Resolved comments': ({ is_resolved }) => is_resolved,
};

function PassageRow({ id, passage }: { id: string; passage: MarkedPassage }): ReactNode {
  const { mark, text, speakers, startMs, isDeleted } = passage;
  return (
    <li className="px-4 py-3 sm:px-5">
      <p className="text-xs text-muted">
        <Link to={`/transcript/${id}?t=${startMs / 1000}`} className="me-2 link tabular-nums">
          {formatClock(startMs)}
        </Link>
        {factLine(
          speakers.join(', '),
          `Marked by ${nameOf(mark.author)}`,
          mark.is_resolved && 'Resolved',
          isDeleted && 'Its words were deleted',
        )}
      </p>
      <blockquote dir="auto" className="mt-1 text-base leading-7 wrap-anywhere whitespace-pre-line">
        {text}
      </blockquote>
      <div className="ps-4">
        <CommentList comments={mark.comments} />
      </div>
    </li>
  );
}

function FileSection({ file, passages }: MarkedFile): ReactNode {
  const [count, setCount] = useState(AT_A_TIME);
  return (
    <section aria-label={file.original_filename} className="card">
      <h2 className="border-b px-4 py-3 font-semibold wrap-anywhere sm:px-5">
        <bdi>{file.original_filename}</bdi>{' '}
        <span className="font-normal text-muted">· {countOf(passages.length, 'mark')}</span>
      </h2>
      <ul className="divide-y">
        {passages.slice(0, count).map((passage) => (
          <PassageRow key={passage.mark.id} id={file.id} passage={passage} />
        ))}
      </ul>
      {count < passages.length && (
        <Button variant="ghost" className="w-full" onClick={() => setCount(2 * count)}>
          Show more
        </Button>
      )}
    </section>
  );
}

/** The highlights and comments of a workspace, or of one of its folders. */
export function MarksPage({ workspace }: { workspace: Workspace }): ReactNode {
  const [query, setQuery] = useSearchParams();
  const { data: folders = [] } = useFolders(workspace.id);
  const folderId = query.get('folder') || undefined;
  const marked = useMarkedFiles({ workspaceId: workspace.id, folderId });
  const [kind, setKind] = useState('Everything');
  const place = folders.find(({ id }) => id === folderId) ?? workspace;

  function show(all: MarkedFile[]): ReactNode {
    const files = all
      .map(({ file, passages }) => ({
        file,
        passages: passages.filter(({ mark }) => KINDS[kind]?.(mark)),
      }))
      .filter(({ passages }) => passages.length > 0);
    if (files.length === 0) {
      return (
        <EmptyState icon={Highlighter} title="Nothing is marked here">
          Select words in a transcript, and choose Highlight or Comment.
        </EmptyState>
      );
    }
    return (
      <div className="flex flex-col gap-4">
        <ExportButtons workspaceId={workspace.id} title={`Marks in ${place.name}`} files={files} />
        {files.map((each) => (
          <FileSection key={each.file.id} {...each} />
        ))}
      </div>
    );
  }
  return (
    <TitledPage title="Highlights and comments">
      <div className="-my-3 grid max-w-lg grid-cols-2 gap-3">
        <SelectField
          label="In"
          value={folderId ?? ''}
          onChange={({ target }) => setQuery({ folder: target.value })}
        >
          <option value="">All of {workspace.name}</option>
          {folders.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </SelectField>
        <SelectField label="Show" value={kind} onChange={({ target }) => setKind(target.value)}>
          {Object.keys(KINDS).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </SelectField>
      </div>
      <Loaded query={marked} what="The marks">
        {show}
      </Loaded>
    </TitledPage>
  );
}
