// What the library shows is kept in the address, so it can be reloaded, bookmarked and gone back to.
import { useMemo } from 'react';
import { useLocation } from 'react-router-dom';
import { queryNumber } from '#core/api/query.ts';
import { FileOrder, FileState, type Filter, MAX_SEARCH_LENGTH } from '#core/api/selection.ts';
import { Id } from '#core/records/common.ts';
import { UNORGANISED } from '#core/records/folder.ts';
import { distinctTags, Tag } from '#core/records/tags.ts';
import { fold } from '#core/search/fold.ts';

/** As many as the API filters by. */
const MOST_TAGS = 20;

export interface View {
  /** A folder's id or `UNORGANISED`. Without one, every file is shown. */
  folderId: string | undefined;
  /** A file needs any one of them. */
  tags: string[];
  search: string;
  state: FileState | undefined;
  order: FileOrder;
  page: number;
}

export const ALL_FILES: View = {
  folderId: undefined,
  tags: [],
  search: '',
  state: undefined,
  order: 'newest',
  page: 1,
};

/** Whatever in an address makes no sense is left out. */
export function readView(address: string): View {
  const query = new URLSearchParams(address);
  const tags = query.get('tags')?.split(',') ?? [];
  return {
    folderId: Id.safeParse(query.get('folder')).data,
    tags: distinctTags(tags.flatMap((tag) => Tag.safeParse(tag).data ?? [])).slice(-MOST_TAGS),
    search: (query.get('q') ?? '').trim().slice(0, MAX_SEARCH_LENGTH),
    state: FileState.safeParse(query.get('status')).data,
    order: FileOrder.safeParse(query.get('sort')).data ?? ALL_FILES.order,
    page: queryNumber.safeParse(query.get('page')).data ?? 1,
  };
}

/** Where a link goes to show a view with some changes. It starts on the first page unless told. */
export function linkTo(view: View, changes: Partial<View>): { search: string } {
  const { folderId = '', tags, search, state = '', order, page } = { ...view, page: 1, ...changes };
  const fields = {
    folder: folderId,
    tags: tags.join(),
    q: search,
    status: state,
    sort: order === ALL_FILES.order ? '' : order,
    page: page > 1 ? `${page}` : '',
  };
  const given = Object.entries(fields).filter(([, value]) => value !== '');
  return { search: new URLSearchParams(given).toString() };
}

export function hasTag({ tags }: View, tag: string): boolean {
  return tags.map(fold).includes(fold(tag));
}

export function linkToToggle(view: View, tag: string): { search: string } {
  const others = view.tags.filter((each) => fold(each) !== fold(tag));
  return linkTo(view, { tags: hasTag(view, tag) ? others : [...others, tag] });
}

export function filterOf(workspaceId: string, { folderId, tags, search, state }: View): Filter {
  return {
    workspaceId,
    folderId,
    tags: tags.join() || undefined,
    search: search || undefined,
    state,
  };
}

/** The folder that new files go into. */
export function openFolderId({ folderId }: View): string | null {
  return folderId === undefined || folderId === UNORGANISED ? null : folderId;
}

export function useView(): View {
  const { search } = useLocation();
  return useMemo(() => readView(search), [search]);
}
