import { useQueryClient } from '@tanstack/react-query';
import { Rss } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Podcast } from '#core/records/podcast.ts';
import { Badge } from '#web/shared/ui/badge.tsx';
import { Dialog } from '#web/shared/ui/dialog.tsx';
import { SIDEBAR_ROW } from '#web/shared/ui/sidebar-link.tsx';
import { PodcastRow } from './podcast-row.tsx';
import { PODCASTS_KEY, usePodcasts } from './use-podcasts.ts';

function isInTrouble({ problem, episodes: [latest] }: Podcast): boolean {
  return Boolean(problem ?? latest?.problem);
}

/** Shown only in a workspace that follows a podcast. */
export function PodcastsButton({ workspaceId }: { workspaceId: string }): ReactNode {
  const queries = useQueryClient();
  const podcasts = usePodcasts(workspaceId);
  const [isOpen, setOpen] = useState(false);
  if (podcasts.length === 0 && !isOpen) return null;

  function open(): void {
    setOpen(true);
    void queries.invalidateQueries({ queryKey: PODCASTS_KEY });
  }

  return (
    <>
      <button type="button" className={SIDEBAR_ROW} onClick={open}>
        <Rss className="text-muted" />
        Podcasts
        {podcasts.some(isInTrouble) && <Badge tone="danger">Problem</Badge>}
      </button>
      {isOpen && (
        <Dialog
          title="Podcasts"
          description={
            'New episodes are looked for every hour. To follow another, give its feed to "From a link".'
          }
          onClose={() => setOpen(false)}
        >
          {podcasts.length === 0 && <p className="text-muted">This workspace follows none.</p>}
          <ul className="divide-y *:py-4 *:first:pt-0 *:last:pb-0">
            {podcasts.map((podcast) => (
              <PodcastRow key={podcast.id} workspaceId={workspaceId} podcast={podcast} />
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
