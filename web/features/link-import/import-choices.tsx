import { useMutation } from '@tanstack/react-query';
import { FileAudio, Rss } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { toast } from 'sonner';
import { formatBytes } from '#core/files/sizes.ts';
import { durationProblem } from '#core/plans/admission.ts';
import type { LinkedFile, LinkPreview } from '#core/records/link-preview.ts';
import { useTracker } from '#web/product/transcriptions/tracker-provider.tsx';
import { lastSettings, rememberSettings } from '#web/product/uploads/last-settings.ts';
import {
  type ChosenOptions,
  OptionFields,
  type Place,
} from '#web/product/uploads/option-fields.tsx';
import { useUsage } from '#web/product/usage/usage-provider.tsx';
import { api } from '#web/shared/api/client.ts';
import { useChange } from '#web/shared/api/use-change.ts';
import { messageOf } from '#web/shared/lib/errors.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Callout } from '#web/shared/ui/callout.tsx';
import { DialogFooter } from '#web/shared/ui/dialog-footer.tsx';
import { DialogActions } from '#web/shared/ui/dialog.tsx';
import { PlansLink } from '#web/shared/ui/plans-link.tsx';
import { EpisodeList } from './episode-list.tsx';
import { PODCASTS_KEY } from './podcasts/use-podcasts.ts';

function FoundFile({ name, extension, size_bytes }: LinkedFile): ReactNode {
  return (
    <p className="flex items-center gap-2.5 rounded-lg border bg-canvas px-3 py-2.5">
      <FileAudio className="text-muted" />
      <bdi className="truncate font-medium">{extension ? `${name}.${extension}` : name}</bdi>
      <span className="ms-auto text-xs whitespace-nowrap text-muted">
        {size_bytes !== null && formatBytes(size_bytes)}
      </span>
    </p>
  );
}

interface ImportChoicesProps {
  url: string;
  preview: LinkPreview;
  place: Place;
  onStarted: () => void;
}

/** What a link turned out to be, and how to transcribe it. */
export function ImportChoices({ url, preview, place, onStarted }: ImportChoicesProps): ReactNode {
  const tracker = useTracker();
  const { usage } = useUsage();
  const [options, setOptions] = useState<ChosenOptions>(() => ({ ...lastSettings(), ...place }));
  const [episode, setEpisode] = useState(preview.kind === 'feed' ? preview.episodes[0] : undefined);

  const start = useMutation({
    mutationFn() {
      const source = episode && { url: episode.url, fileName: episode.title, platform: 'podcast' };
      return api('importLink', { ...options, url, ...source });
    },
    onSuccess(transcription) {
      rememberSettings(options);
      tracker.announce(transcription);
      onStarted();
    },
  });
  const follow = useChange('followPodcast', {
    outdates: [PODCASTS_KEY],
    onSuccess({ title }) {
      toast.success(`New episodes of ${title} will be transcribed`);
      onStarted();
    },
  });
  const error = start.error ?? follow.error;

  // Only a warning, since feeds are often wrong about lengths. The server measures the file.
  const tooLong = usage && durationProblem(usage.limits, episode?.duration_seconds ?? 0);
  return (
    <>
      {preview.kind === 'feed' ? (
        <EpisodeList feed={preview} chosen={episode} onChoose={setEpisode} />
      ) : (
        <FoundFile {...preview} />
      )}
      {tooLong && (
        <Callout tone="warning" title="If the feed is right, this will be refused">
          {tooLong}
        </Callout>
      )}
      <OptionFields value={options} onChange={setOptions} />
      {preview.kind === 'feed' && (
        <p className="text-xs leading-5 text-muted">
          Follow the podcast to have each new episode transcribed this way.
        </p>
      )}
      <DialogFooter>
        <div className="flex flex-col gap-3">
          {error && (
            <Callout tone="danger">
              {messageOf(error)}
              <PlansLink after={error.message} />
            </Callout>
          )}
          <DialogActions>
            {preview.kind === 'feed' && (
              <Button
                icon={<Rss />}
                busy={follow.isPending}
                onClick={() => follow.mutate({ ...options, id: options.workspaceId, url })}
              >
                Follow
              </Button>
            )}
            <Button
              variant="primary"
              autoFocus={preview.kind === 'file'}
              busy={start.isPending}
              onClick={() => start.mutate()}
            >
              Transcribe
            </Button>
          </DialogActions>
        </div>
      </DialogFooter>
    </>
  );
}
