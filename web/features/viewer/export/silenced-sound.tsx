import { useQuery } from '@tanstack/react-query';
import { Download, VolumeX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '#web/shared/api/client.ts';
import { messageOf } from '#web/shared/lib/errors.ts';
import { saveFromAddress } from '#web/shared/lib/save-file.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Callout } from '#web/shared/ui/callout.tsx';

const ASK_EVERY_MS = 1500;

/** A picture can't be anonymised, so this is what stands in for the video. */
export function SilencedSound({ id }: { id: string }): ReactNode {
  const [isWanted, setWanted] = useState(false);
  const { data, error } = useQuery({
    queryKey: ['silenced-sound', id],
    queryFn: ({ signal }) => api('getSilencedSound', { id }, { signal }),
    enabled: isWanted,
    refetchInterval: ({ state }) => !state.error && !state.data?.url && ASK_EVERY_MS,
    gcTime: 0,
  });
  const { url, fileName = '' } = data ?? {};
  return (
    <>
      <p className="leading-6">
        A picture can't be anonymised. You can have the sound alone, as an MP3 in which the names
        are silent.
      </p>
      {error && <Callout tone="danger">{messageOf(error)}</Callout>}
      {url ? (
        <Button
          variant="primary"
          icon={<Download />}
          className="self-end"
          onClick={() => saveFromAddress(url, fileName)}
        >
          Download the MP3
        </Button>
      ) : (
        <Button
          icon={<VolumeX />}
          className="self-end"
          busy={isWanted && !error}
          onClick={() => setWanted(true)}
        >
          Silence the names
        </Button>
      )}
    </>
  );
}
