import { useDeferredValue, useMemo } from 'react';
import { type MarkedPassage, passagesOf } from '#core/marks/passages.ts';
import type { Mark } from '#core/records/mark.ts';
import type { Transcript, WordId } from '#core/transcript/model.ts';
import type { Tints } from '#web/product/document/use-find.ts';
import { useSettled } from '#web/shared/lib/use-settled.ts';

const HIGHLIGHT = 'bg-warning/20';
const COMMENT = 'bg-brand/15';

/** Where the marks are in the text, and how they tint it. A resolved comment doesn't. */
export function usePassages(
  latest: Transcript,
  latestMarks: Mark[],
): { passages: MarkedPassage[]; tints: Tints } {
  const transcript = useSettled(latest);
  // The text is on screen, and answers to keys, before thousands of marks have been placed.
  const marks = useDeferredValue(latestMarks);
  const passages = useMemo(() => passagesOf(transcript, marks), [transcript, marks]);
  const tints = useMemo(() => {
    const byId = new Map<WordId, string>();
    for (const { mark, from, to } of passages.filter((each) => !each.mark.is_resolved)) {
      const tint = mark.comments.length > 0 ? COMMENT : HIGHLIGHT;
      for (const { id } of transcript.words.slice(from, to)) byId.set(id, tint);
    }
    return byId;
  }, [transcript, passages]);
  return { passages, tints };
}
