import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { FollowedEpisode, Podcast } from '#core/records/podcast.ts';
import { isActive } from '#core/records/transcription.ts';
import { useAutomations } from '#web/product/automations/use-automations.ts';
import { useFolders } from '#web/product/folders/use-folders.ts';
import { useChange } from '#web/shared/api/use-change.ts';
import { countOf, factLine, formatMoment } from '#web/shared/lib/format.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Callout } from '#web/shared/ui/callout.tsx';
import { PlansLink } from '#web/shared/ui/plans-link.tsx';
import { ActionRow } from '#web/shared/ui/section.tsx';
import { PODCASTS_KEY } from './use-podcasts.ts';

function EpisodeLine({ title, transcription_id, status, problem }: FollowedEpisode): ReactNode {
  const name = <bdi>{title}</bdi>;
  return (
    <li className="wrap-anywhere">
      {status === 'completed' ? (
        <Link to={`/transcript/${transcription_id ?? ''}`} className="link">
          {name}
        </Link>
      ) : (
        name
      )}
      {status !== null && isActive(status) && <span className="text-muted"> · in progress</span>}
      {problem && <span className="block text-xs leading-5 text-danger-ink">{problem}</span>}
    </li>
  );
}

export function PodcastRow({
  workspaceId: id,
  podcast,
}: {
  workspaceId: string;
  podcast: Podcast;
}): ReactNode {
  const { id: podcastId, title, problem, waiting_count, checked_at, episodes } = podcast;
  const folder = useFolders(id).data?.find((each) => each.id === podcast.folder_id);
  const automation = useAutomations(id).data?.find((each) => each.id === podcast.automation_id);
  const outdates = [PODCASTS_KEY];
  const check = useChange('checkPodcast', { outdates, failure: 'Failed to check the feed' });
  const unfollow = useChange('unfollowPodcast', { outdates, failure: 'Failed to unfollow' });

  const actions = (
    <>
      <Button size="small" busy={check.isPending} onClick={() => check.mutate({ id, podcastId })}>
        Check now
      </Button>
      <Button
        size="small"
        busy={unfollow.isPending}
        onClick={() => unfollow.mutate({ id, podcastId })}
      >
        Unfollow
      </Button>
    </>
  );
  return (
    <li className="flex flex-col gap-3">
      <ActionRow title={<bdi>{title}</bdi>} action={actions}>
        {factLine(
          `Into ${folder?.name ?? 'Unorganised'}`,
          automation && `runs ${automation.name}`,
          waiting_count > 0 && `${countOf(waiting_count, 'episode')} waiting`,
          `checked ${formatMoment(checked_at)}`,
        )}
      </ActionRow>
      {problem && (
        <Callout tone="danger">
          {problem}
          <PlansLink after={problem} />
        </Callout>
      )}
      <ul aria-label="Latest episodes" className="flex flex-col gap-1.5 empty:hidden">
        {episodes.map((episode, index) => (
          <EpisodeLine key={index} {...episode} />
        ))}
      </ul>
    </li>
  );
}
