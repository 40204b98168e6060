import { type QueryClient, useQuery, useQueryClient } from '@tanstack/react-query';
import { useMemo } from 'react';
import type { Anchor, Mark } from '#core/records/mark.ts';
import { isAtLeast, type Role } from '#core/records/roles.ts';
import { everyMark, MARKS_KEY, marksOfFile } from '#web/product/marks/marks.ts';
import { api } from '#web/shared/api/client.ts';
import { useUserId } from '#web/shared/auth/use-user-id.ts';

/** A transcript's marks, with what this reader may do to them. What they may not is left out. */
export interface Marking {
  marks: Mark[];
  highlight?: (anchor: Anchor) => Promise<void>;
  comment?: (anchor: Anchor, text: string) => Promise<void>;
  reply?: (mark: Mark, text: string) => Promise<void>;
  resolve?: (mark: Mark, isResolved: boolean) => Promise<void>;
  removalOf?: (mark: Mark) => (() => Promise<void>) | undefined;
}

const NONE: Mark[] = [];
/** A guest has no socket. */
const GUEST_ASKS_EVERY_MS = 15_000;

/** Puts the server's answer in the list at once, and then has the list read again. */
function replace(queries: QueryClient, listId: string, markId: string, mark?: Mark): void {
  const queryKey = [MARKS_KEY, listId];
  queries.setQueryData<Mark[]>(queryKey, (marks = []) => [
    ...marks.filter(({ id }) => id !== markId),
    ...(mark ? [mark] : []),
  ]);
  void queries.invalidateQueries({ queryKey });
}

export function useMemberMarking(id: string, role: Role): Marking {
  const userId = useUserId();
  const queries = useQueryClient();
  const { data: marks = NONE } = useQuery({
    queryKey: [MARKS_KEY, id],
    queryFn: ({ signal }) => marksOfFile(id, signal),
    meta: { failure: 'Failed to load the highlights and comments' },
  });

  return useMemo<Marking>(() => {
    if (!isAtLeast(role, 'commenter')) return { marks };
    const keep = (mark: Mark): void => replace(queries, id, mark.id, mark);
    return {
      marks,
      highlight: (anchor) => api('createMark', { id, anchor }).then(keep),
      comment: (anchor, text) => api('createMark', { id, anchor, text }).then(keep),
      reply: (mark, text) => api('addComment', { id, markId: mark.id, text }).then(keep),
      resolve: (mark, is_resolved) =>
        api('resolveMark', { id, markId: mark.id, is_resolved }).then(keep),
      removalOf: (mark) =>
        role !== 'commenter' || mark.author.id === userId
          ? () =>
              api('deleteMark', { id, markId: mark.id }).then(() => replace(queries, id, mark.id))
          : undefined,
    };
  }, [queries, id, role, userId, marks]);
}

/** A guest can write once they have given a name. */
export function useGuestMarking(token: string, name: string | undefined): Marking {
  const queries = useQueryClient();
  const { data: marks = NONE } = useQuery({
    queryKey: [MARKS_KEY, token],
    queryFn: ({ signal }) =>
      everyMark((after) => api('listGuestMarks', { token, after }, { signal })),
    refetchInterval: GUEST_ASKS_EVERY_MS,
  });
  if (name === undefined) return { marks };

  const keep = (mark: Mark): void => replace(queries, token, mark.id, mark);
  return {
    marks,
    comment: (anchor, text) => api('createGuestMark', { token, name, anchor, text }).then(keep),
    reply: (mark, text) =>
      api('addGuestComment', { token, name, markId: mark.id, text }).then(keep),
  };
}
