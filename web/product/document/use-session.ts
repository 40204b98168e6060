import {
  type QueryClient,
  useQuery,
  useQueryClient,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useEffect, useSyncExternalStore } from 'react';
import { toast } from 'sonner';
import type { DocumentChoice } from '#core/api/endpoints/transcripts.ts';
import type { Transcription } from '#core/records/transcription.ts';
import { useUserId } from '#web/shared/auth/use-user-id.ts';
import { claimDraftSlot } from './session/draft-slot.ts';
import { type Fate, openSession } from './session/open-session.ts';
import type { Remote } from './session/ports.ts';
import { remoteOf } from './session/remote.ts';
import type { DocumentSession, SessionState } from './session/session.ts';

/** What the parts of a screen need to know of the document that it shows. */
export interface OpenDocument {
  transcription: Transcription;
  choice: DocumentChoice;
  session: DocumentSession;
}

const SESSIONS_KEY = 'document-session';

/** Stops each open session's listeners on the page. */
const guards = new WeakMap<DocumentSession, AbortController>();

export function sessionKey({ id, translation }: DocumentChoice): unknown[] {
  return [SESSIONS_KEY, id, translation];
}

/** A session outlives its screen, so these listeners belong to it and not to a component. */
function guard(session: DocumentSession): void {
  const listening = new AbortController();
  const { signal } = listening;
  const isUnsaved = (): boolean => session.state.get().saving.status !== 'saved';
  const saveIfNeeded = (): void => {
    if (isUnsaved()) session.save().catch(() => undefined);
  };
  const warnIfAtRisk = (event: Event): void => {
    if (isUnsaved() && !session.draft.isSafe) event.preventDefault();
  };
  window.addEventListener('online', saveIfNeeded, { signal });
  window.addEventListener('blur', saveIfNeeded, { signal });
  document.addEventListener('visibilitychange', saveIfNeeded, { signal });
  window.addEventListener('beforeunload', warnIfAtRisk, { signal });
  guards.set(session, listening);
}

/** Frees the sessions that no screen shows and that have nothing left to save. */
function closeIdleSessions(queries: QueryClient): void {
  for (const query of queries.getQueryCache().findAll({ queryKey: [SESSIONS_KEY] })) {
    const session = query.state.data as DocumentSession | undefined;
    if (query.isActive() || session?.state.get().saving.status !== 'saved') continue;
    guards.get(session)?.abort();
    session.close();
    queries.getQueryCache().remove(query);
  }
}

function tellOf(draft: Fate): void {
  if (draft.fate === 'recovered') {
    toast.info('Unsaved changes from your last visit are back', { id: 'recovered' });
    return;
  }
  toast.warning('Unsaved changes from your last visit no longer fit this transcript', {
    description: draft.text && `You had typed: ${draft.text.slice(0, 500)}`,
    duration: Infinity,
    closeButton: true,
  });
}

/** `name` tells its drafts from the user's others. */
export async function openGuarded(
  userId: string,
  name: string,
  remote: Remote,
): Promise<DocumentSession> {
  const slot = await claimDraftSlot(userId, name);
  try {
    const session = await openSession(remote, slot, tellOf);
    guard(session);
    return session;
  } catch (error) {
    slot.release();
    throw error;
  }
}

/** The one session of a document, which the viewer and the editor share, undo and all. */
export function useSession(
  { revision, version }: Transcription,
  choice: DocumentChoice,
): UseQueryResult<DocumentSession> {
  const userId = useUserId();
  const queries = useQueryClient();
  const query = useQuery({
    queryKey: sessionKey(choice),
    queryFn: () => {
      closeIdleSessions(queries);
      return openGuarded(
        userId,
        `${choice.id} ${choice.translation ?? 'original'}`,
        remoteOf(choice),
      );
    },
    staleTime: 'static',
    gcTime: Infinity,
    structuralSharing: false,
  });

  const session = query.data;
  // A record has no revision number for its versions, but any save to one changes it.
  const edition = choice.translation ? version : revision;
  useEffect(() => {
    // A check that fails changes nothing: the next save would still find the newer revision.
    const refresh = (): void => void session?.refresh().catch(() => undefined);
    refresh();
    window.addEventListener('focus', refresh);
    return () => window.removeEventListener('focus', refresh);
  }, [session, edition]);
  return query;
}

export function useSessionState<Value>(
  { state }: DocumentSession,
  select: (state: SessionState) => Value,
): Value {
  return useSyncExternalStore(state.subscribe, () => select(state.get()));
}
