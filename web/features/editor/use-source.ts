// A version is edited beside the transcript that it was made from.
import { skipToken, useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import type { CheckedCue } from '#core/captions/checks.ts';
import type { SourcePassage, Transcript } from '#core/transcript/model.ts';
import { joinWords } from '#core/transcript/text.ts';
import { hasSourceChanged, passagesNow, wordsBetween } from '#core/versions/source-changes.ts';
import { remoteOf } from '#web/product/document/session/remote.ts';
import { type OpenDocument, useSessionState } from '#web/product/document/use-session.ts';

export interface Source {
  transcript: Transcript;
  /** The passages that the version has noted, as the source has them now. */
  passages: SourcePassage[];
  hasChangedUnder: (cue: CheckedCue) => boolean;
}

/** There is none for the transcript itself, or while it loads. */
export function useSource({
  choice: { id, translation },
  session,
}: OpenDocument): Source | undefined {
  const noted = useSessionState(session, ({ transcript }) => transcript.source);
  const { data } = useQuery({
    queryKey: ['source', id, translation],
    queryFn: translation ? () => remoteOf({ id }).load() : skipToken,
    gcTime: 0,
    structuralSharing: false,
    meta: { failure: 'Failed to load the original' },
  });
  return useMemo(() => {
    if (!data) return undefined;
    const passages = passagesNow(noted ?? [], data.transcript);
    const hasChangedUnder = ({ words }: CheckedCue): boolean =>
      hasSourceChanged(noted ?? [], passages, words);
    return { transcript: data.transcript, passages, hasChangedUnder };
  }, [data, noted]);
}

/** A cue may be timed this much shorter than the speech that it stands for. */
const SLACK_MS = 2000;

/** What the source says around a cue, from its first word up to the next cue's. */
export function sourceTextOf(
  { transcript }: Source,
  cues: readonly CheckedCue[],
  index: number,
): string {
  const { startMs = 0, endMs = 0, words = [] } = cues[index] ?? {};
  const fromMs = index === 0 ? startMs - SLACK_MS : (words[0]?.startMs ?? startMs);
  const untilMs = Math.min(endMs + SLACK_MS, cues[index + 1]?.words[0]?.startMs ?? Infinity);
  return joinWords(wordsBetween(transcript.words, fromMs, untilMs));
}
