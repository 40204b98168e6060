import { useMutation, useQueryClient } from '@tanstack/react-query';
import { ChevronDown, Clapperboard } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RenderKind } from '#core/records/render.ts';
import { RENDER_NAMES } from '#web/product/clips/choices.ts';
import type { OpenDocument } from '#web/product/document/use-session.ts';
import { download } from '#web/product/transcriptions/use-download.ts';
import { api } from '#web/shared/api/client.ts';
import { countOf } from '#web/shared/lib/format.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Menu, MenuItem, MenuLabel, MenuSeparator } from '#web/shared/ui/menu.tsx';
import type { ClipDraft } from '../clip-draft.ts';
import { isWhole } from '../whole.ts';
import { rendersKey, useRenders } from './use-renders.ts';

interface ExportButtonsProps extends Pick<OpenDocument, 'transcription' | 'session'> {
  draft: ClipDraft;
  /** Whether it is a whole video, with nothing cut. */
  canCopy: boolean;
}

export function ExportButtons({
  transcription,
  session,
  draft,
  canCopy,
}: ExportButtonsProps): ReactNode {
  const { id, has_original } = transcription;
  const queries = useQueryClient();
  const allowance = useRenders(id).data;
  const { mutate: start, isPending } = useMutation({
    async mutationFn(kind: RenderKind | 'srt') {
      await Promise.all([session.save(), draft.save()]);
      const { clip } = draft;
      if (kind === 'srt') return download({ id, clipId: clip.id, format: 'srt' });
      // The whole recording goes by the file's own name.
      const what = isWhole(clip) ? { cut: clip } : { clipId: clip.id };
      await api('startRender', { id, kind, ...what, allVersions: true });
    },
    onSettled: () => queries.invalidateQueries({ queryKey: rendersKey(id) }),
    meta: { failure: 'Nothing was exported' },
  });
  const others: RenderKind[] = canCopy ? ['mp3', 'soft-mp4', 'soft-mkv'] : ['mp3'];

  return (
    <div className="flex gap-1.5">
      <Menu
        trigger={
          <Button aria-label="Other exports" disabled={isPending}>
            Other
            <ChevronDown className="text-muted" />
          </Button>
        }
      >
        <MenuItem onSelect={() => start('srt')}>Subtitles with these cuts (SRT)</MenuItem>
        {has_original &&
          others.map((kind) => (
            <MenuItem key={kind} onSelect={() => start(kind)}>
              {RENDER_NAMES[kind]}
            </MenuItem>
          ))}
        {has_original && allowance && (
          <>
            <MenuSeparator />
            <MenuLabel>
              {countOf(allowance.leftToday, 'render')} left today, of up to{' '}
              {countOf(allowance.maxMinutes, 'minute')}
            </MenuLabel>
          </>
        )}
      </Menu>
      <Button
        variant="primary"
        icon={<Clapperboard />}
        busy={isPending}
        disabled={!has_original}
        onClick={() => start('video')}
      >
        Export video
      </Button>
    </div>
  );
}
