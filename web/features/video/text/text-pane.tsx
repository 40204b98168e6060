import { Clapperboard, Strikethrough, Undo2 } from 'lucide-react';
import { type ReactNode, useCallback } from 'react';
import { toast } from 'sonner';
import type { Clip } from '#core/clips/clip.ts';
import { extentOf, isStruck, isWithin, withBreaths } from '#core/clips/kept-spans.ts';
import { withStruck } from '#core/clips/strike.ts';
import type { TimeSpan, Transcript } from '#core/transcript/model.ts';
import type { StudioDoor } from '#web/product/clips/use-studio.ts';
import { refusalOf } from '#web/product/document/attempt.ts';
import { SelectionBar } from '#web/product/document/selection-bar.tsx';
import type { Playback } from '#web/product/player/playback.ts';
import { Button } from '#web/shared/ui/button.tsx';
import type { ClipDraft } from '../clip-draft.ts';
import { isWhole } from '../whole.ts';
import { ClipText } from './clip-text.tsx';

interface TextPaneProps {
  transcript: Transcript;
  clip: Clip;
  draft: ClipDraft;
  playback: Playback;
  studio: StudioDoor;
}

/** Cutting by text. The transcript itself is never changed here. */
export function TextPane({ transcript, clip, draft, playback, studio }: TextPaneProps): ReactNode {
  const { words } = transcript;
  const strike = useCallback(
    (spoken: TimeSpan, isOut: boolean) => {
      const refusal = refusalOf(() =>
        draft.change({ struck: withStruck(words, draft.clip.struck, spoken, isOut) }),
      );
      if (refusal) toast.info(refusal);
    },
    [draft, words],
  );

  function actions(spoken: TimeSpan): ReactNode {
    const extent = extentOf(clip, transcript.durationMs);
    const selected = words.filter((word) => isWithin(word, spoken));
    const inside = selected.filter((word) => isWithin(word, extent));
    const around = withBreaths(transcript, spoken);
    const button = (label: string, run: () => void, icon?: ReactNode): ReactNode => (
      <Button
        variant="ghost"
        size="small"
        icon={icon}
        once
        onClick={() => {
          run();
          document.getSelection()?.removeAllRanges();
        }}
      >
        {label}
      </Button>
    );
    return (
      <>
        {inside.some((word) => !isStruck(word, clip.struck)) &&
          button('Strike out', () => strike(spoken, true), <Strikethrough />)}
        {inside.some((word) => isStruck(word, clip.struck)) &&
          button('Restore', () => strike(spoken, false), <Undo2 />)}
        {isWhole(clip) ? (
          button('Make a clip', () => studio.open(spoken), <Clapperboard />)
        ) : (
          <>
            {around.startMs < extent.endMs &&
              button('Start here', () => draft.change({ startMs: around.startMs }))}
            {around.endMs > extent.startMs &&
              button('End here', () => draft.change({ endMs: around.endMs }))}
          </>
        )}
      </>
    );
  }

  return (
    <section aria-label="Text" className="flex min-h-0 flex-col card max-lg:h-96">
      <div className="px-4 py-3">
        <h2 className="font-semibold">Cut by text</h2>
        <p className="text-xs leading-5 text-muted">
          Select words to strike them out. Your transcript stays as it is.
        </p>
      </div>
      <div className="min-h-0 flex-1 *:first:h-full">
        <SelectionBar words={words} actions={actions}>
          <ClipText transcript={transcript} clip={clip} playback={playback} onStrike={strike} />
        </SelectionBar>
      </div>
    </section>
  );
}
