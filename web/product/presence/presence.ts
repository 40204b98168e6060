// Who else has a file open, as the socket tells.
import type { PushMessage } from '#core/api/realtime.ts';
import type { Person } from '#core/records/members.ts';
import { createStore } from '#web/shared/lib/store.ts';

export const TELL_EVERY_MS = 20_000;
const FORGET_AFTER_MS = 2.5 * TELL_EVERY_MS;

interface Visit {
  fileId: string;
  person: Person;
}

export const visits = createStore<Visit[]>([]);
/** The latest to have come, who has yet to hear of those who were there before. */
export const lastArrival = createStore<Visit | undefined>(undefined);
/** Counts the times that the socket may have missed something. */
export const socketGaps = createStore(0);

export function hearOfPresence({
  id: fileId,
  person,
  state,
}: Extract<PushMessage, { type: 'presence' }>): void {
  const visit = { fileId, person };
  const others = visits
    .get()
    .filter((each) => each.fileId !== fileId || each.person.id !== person.id);
  visits.set(state === 'gone' ? others : [...others, visit]);
  if (state === 'arrived') lastArrival.set(visit);
  setTimeout(() => visits.set(visits.get().filter((each) => each !== visit)), FORGET_AFTER_MS);
}
