import { useMutation, useQuery } from '@tanstack/react-query';
import { Pencil, Sparkles } from 'lucide-react';
import { memo, type ReactNode, useCallback, useState } from 'react';
import { OutlinePart } from '#core/records/outline.ts';
import { ModelAnswer } from '#web/product/answers/model-answer.tsx';
import { NoModel } from '#web/product/answers/no-model.tsx';
import { outlineKey } from '#web/product/document/queries.ts';
import type { OpenDocument } from '#web/product/document/use-session.ts';
import type { Playback } from '#web/product/player/playback.ts';
import { api } from '#web/shared/api/client.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Callout } from '#web/shared/ui/callout.tsx';
import { ConfirmDialog } from '#web/shared/ui/confirm-dialog.tsx';
import { IconButton } from '#web/shared/ui/icon-button.tsx';
import { ChapterList } from './chapter-list.tsx';
import { ChaptersDialog } from './chapters-dialog.tsx';

const ASK_EVERY_MS = 1500;
const LABELS = { summary: 'Summary', chapters: 'Chapters' };

type OutlineCardProps = OpenDocument & { playback: Playback; isEditor: boolean };

/** A file's summary and chapters. */
export const OutlineCard = memo(function OutlineCard({
  transcription,
  session,
  playback,
  isEditor,
}: OutlineCardProps): ReactNode {
  const { id, original_filename, word_count } = transcription;
  const [showing, show] = useState<'chapters' | 'replace' | 'no-model'>();
  const close = (): void => show(undefined);
  const { data: outline, refetch } = useQuery({
    queryKey: outlineKey(id),
    queryFn: ({ signal }) => api('getOutline', { id }, { signal }),
    refetchInterval: ({ state }) => Boolean(state.data?.writing.length) && ASK_EVERY_MS,
  });
  const write = useMutation({
    async mutationFn(part: OutlinePart) {
      await session.save();
      await api('writeOutline', { id, part });
      await refetch();
    },
    meta: { failure: 'Failed to ask the language model' },
  });
  const playFrom = useCallback(
    (ms: number) => {
      playback.seek(ms);
      playback.play();
    },
    [playback],
  );
  if (!outline || !word_count) return null;
  const { summary, chapters, writing, failures, has_model } = outline;
  if (!isEditor && summary === null && chapters.length === 0) return null;

  function ask(part: OutlinePart): void {
    if (!has_model) show('no-model');
    else if (part === 'chapters' && chapters.length > 0) show('replace');
    else write.mutate(part);
  }
  return (
    <section
      aria-label="Outline"
      className="flex flex-col gap-3 card px-4 py-2 *:not-first:last:mb-2"
    >
      <div className="flex min-h-9 flex-wrap items-center">
        <h2 className="me-auto font-semibold">Outline</h2>
        {isEditor &&
          OutlinePart.options.map((part) => (
            <Button
              key={part}
              variant="ghost"
              size="small"
              icon={<Sparkles />}
              busy={writing.includes(part) || (write.isPending && write.variables === part)}
              onClick={() => ask(part)}
            >
              {LABELS[part]}
            </Button>
          ))}
        {isEditor && (
          <IconButton
            label="Edit the chapters by hand"
            className="-me-2"
            icon={<Pencil />}
            onClick={() => show('chapters')}
          />
        )}
      </div>
      {showing === 'no-model' && <NoModel />}
      {isEditor &&
        OutlinePart.options.map(
          (part) =>
            failures[part] && (
              <Callout key={part} tone="danger" title={`No ${part} could be written`}>
                {failures[part]}
              </Callout>
            ),
        )}
      {summary !== null && (
        <ModelAnswer
          text={summary}
          notices={[]}
          recording={{ id, durationMs: playback.durationMs, playFrom }}
        />
      )}
      {chapters.length > 0 && (
        <ChapterList chapters={chapters} fileName={original_filename} playback={playback} />
      )}
      {showing === 'chapters' && (
        <ChaptersDialog
          id={id}
          chapters={chapters}
          playheadMs={playback.state.get().positionMs}
          onClose={close}
        />
      )}
      {showing === 'replace' && (
        <ConfirmDialog
          title="Replace the chapters?"
          action="Replace"
          onConfirm={() => write.mutate('chapters')}
          onClose={close}
        >
          The language model's will take the place of those that there are.
        </ConfirmDialog>
      )}
    </section>
  );
});
