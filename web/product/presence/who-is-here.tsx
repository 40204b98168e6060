import { type ReactNode, useEffect, useSyncExternalStore } from 'react';
import type { PresenceState } from '#core/api/realtime.ts';
import type { Transcription } from '#core/records/transcription.ts';
import { useWorkspaces } from '#web/product/workspaces/use-workspaces.ts';
import { api } from '#web/shared/api/client.ts';
import { useUserId } from '#web/shared/auth/use-user-id.ts';
import { lastArrival, socketGaps, TELL_EVERY_MS, visits } from './presence.ts';

const MOST_SHOWN = 4;

function useTelling(id: string, userId: string): void {
  useEffect(() => {
    // One that is lost is made up for by the next.
    const tell = (state: PresenceState): void =>
      void api('tellPresence', { id, state }).catch(() => undefined);
    tell('arrived');
    const timer = setInterval(() => tell('here'), TELL_EVERY_MS);
    const stopRepeating = socketGaps.subscribe(() => tell('arrived'));
    const stopAnswering = lastArrival.subscribe(() => {
      const arrival = lastArrival.get();
      if (arrival?.fileId === id && arrival.person.id !== userId) tell('here');
    });
    return () => {
      clearInterval(timer);
      stopRepeating();
      stopAnswering();
      tell('gone');
    };
  }, [id, userId]);
}

function Others({ id }: { id: string }): ReactNode {
  const userId = useUserId();
  useTelling(id, userId);
  const people = useSyncExternalStore(visits.subscribe, visits.get)
    .filter(({ fileId, person }) => fileId === id && person.id !== userId)
    .map(({ person }) => person)
    .sort((a, b) => a.name.localeCompare(b.name));
  if (people.length === 0) return null;

  const label = `Also here: ${people.map(({ name }) => name).join(', ')}`;
  const initials = people
    .slice(0, MOST_SHOWN)
    .map(({ name }) => Array.from(name)[0]?.toUpperCase());
  if (people.length > MOST_SHOWN) initials.push(`+${people.length - MOST_SHOWN}`);
  return (
    <span
      role="img"
      aria-label={label}
      title={label}
      className="flex shrink-0 items-center -space-x-1.5"
    >
      {initials.map((initial, index) => (
        <span
          key={index}
          className="grid size-8 place-items-center rounded-full bg-success-soft text-xs font-semibold text-success-ink ring-2 ring-canvas"
        >
          {initial}
        </span>
      ))}
    </span>
  );
}

/** The other people who have this file open, whom it also tells of the user. */
export function WhoIsHere({
  transcription: { id, workspace_id },
}: {
  transcription: Transcription;
}): ReactNode {
  const workspace = useWorkspaces().data?.find((each) => each.id === workspace_id);
  return workspace?.is_shared && <Others id={id} />;
}
