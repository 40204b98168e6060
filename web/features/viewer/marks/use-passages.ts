import { useDeferredValue, useMemo } from 'react';
import { type MarkedPassage, passagesOf } from '#core/marks/passages.ts';
import type { Mark } from '#core/records/mark.ts';
import type { Transcript, WordId } from '#core/transcript/model.ts';
import type { Tints } from '#web/product/document/use-find.ts';

const HIGHLIGHT = 'bg-warning/20';
const COMMENT = 'bg-brand/15';

/** Where the marks are in the text, and how they tint it. A resolved comment doesn't. */
export function usePassages(
  latest: Transcript,
  marks: Mark[],
): { passages: MarkedPassage[]; tints: Tints } {
  // Placing thousands of marks must not hold up a keystroke.
  const transcript = useDeferredValue(latest);
  const passages = useMemo(() => passagesOf(transcript, marks), [transcript, marks]);

  // By way of a string, so that most keystrokes leave the map the same, and paragraphs aren't drawn again.
  const tinted = useMemo(() => {
    const open = passages.filter(({ mark }) => !mark.is_resolved);
    return JSON.stringify(
      open.map(({ mark, from, to }) => [
        mark.comments.length > 0,
        transcript.words.slice(from, to).map(({ id }) => id),
      ]),
    );
  }, [transcript, passages]);
  const tints = useMemo(() => {
    const runs = JSON.parse(tinted) as [isComment: boolean, ids: WordId[]][];
    return new Map(
      runs.flatMap(([isComment, ids]) =>
        ids.map((id) => [id, isComment ? COMMENT : HIGHLIGHT] as const),
      ),
    );
  }, [tinted]);
  return { passages, tints };
}
