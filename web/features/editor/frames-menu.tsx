import { useMutation } from '@tanstack/react-query';
import { Clapperboard } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { snapToShots } from '#core/edits/snap-to-shots.ts';
import { showRate } from '#core/frames/timecode.ts';
import { isJobOver } from '#core/records/service-job.ts';
import type { Transcription } from '#core/records/transcription.ts';
import type { Frames } from '#core/transcript/model.ts';
import { api } from '#web/shared/api/client.ts';
import { countOf } from '#web/shared/lib/format.ts';
import { IconButton } from '#web/shared/ui/icon-button.tsx';
import { Menu, MenuCheckbox, MenuItem, MenuSeparator } from '#web/shared/ui/menu.tsx';
import type { Editor } from './editor.ts';
import { useEditor } from './use-editor.ts';

const TOAST = { id: 'shots' };
const POLL_MS = 700;

/** The job goes on if the page is left, and asking again then has its result at once. */
async function shotsOf(id: string): Promise<Frames> {
  const known = (await api('getShots', { id })).frames;
  if (known) return known;

  let job = await api('findShots', { id });
  while (!isJobOver(job)) {
    toast.loading('Finding shot changes', {
      ...TOAST,
      description: job.status === 'pending' ? 'Waiting' : `${job.done_items}%`,
    });
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    job = await api('getJob', { id: job.id });
  }
  const { frames } = await api('getShots', { id });
  if (!frames) throw new Error(job.error_message ?? 'Try again.');
  return frames;
}

function snap(editor: Editor): void {
  const missing = (): number =>
    editor.cues.filter(({ problems }) => problems.includes('shot')).length;
  const before = missing();
  const trackId = editor.track.id;
  editor.attempt('Snap to shot changes', (now) => snapToShots(now, trackId));
  const left = missing();
  toast(`Snapped ${countOf(Math.max(0, before - left), 'cue')} to shot changes`, {
    ...TOAST,
    description: left > 0 && `No room was found for ${countOf(left, 'cue')}.`,
  });
}

interface FramesMenuProps {
  editor: Editor;
  transcription: Transcription;
}

export function FramesMenu({ editor, transcription }: FramesMenuProps): ReactNode {
  const frames = useEditor(editor, ({ session }) => session.transcript.frames);
  const prefersTimecode = useEditor(editor, ({ view }) => view.get().prefersTimecode);
  const find = useMutation({
    mutationFn: () => shotsOf(transcription.id),
    onError: () => void toast.dismiss(TOAST.id),
    meta: { failure: 'Failed to find shot changes' },
  });

  function addShots(found: Frames): void {
    editor.attempt('Find shot changes', (now) => ({
      ...now,
      frames: { ...found, ...now.frames, shotsMs: found.shotsMs },
    }));
    toast.success(`Found ${countOf(found.shotsMs?.length ?? 0, 'shot change')}`, {
      ...TOAST,
      description: undefined,
    });
  }
  return (
    <Menu
      trigger={
        <IconButton label="Frames and shots" icon={<Clapperboard />} busy={find.isPending} />
      }
    >
      <MenuItem onSelect={() => editor.showDialog('frame-rate')}>
        Frame rate and timecode…
        <span className="ms-auto ps-4 text-xs text-muted">
          {frames ? showRate(frames.fps) : 'None'}
        </span>
      </MenuItem>
      {frames && (
        <MenuCheckbox
          checked={prefersTimecode}
          onChange={(checked) => editor.preferTimecode(checked)}
        >
          Show times as timecode
        </MenuCheckbox>
      )}
      <MenuSeparator />
      {frames?.shotsMs ? (
        <MenuItem onSelect={() => snap(editor)}>Snap to shot changes</MenuItem>
      ) : (
        <MenuItem onSelect={() => find.mutate(undefined, { onSuccess: addShots })}>
          Find shot changes
        </MenuItem>
      )}
    </Menu>
  );
}
