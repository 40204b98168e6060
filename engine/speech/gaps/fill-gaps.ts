import type { Span } from '../signal/levels.ts';
import type { Tape } from '../signal/tape.ts';
import type { WrittenPassage } from '../words/written-passage.ts';
import { addFound } from './add-found.ts';
import { findGaps } from './find-gaps.ts';

export interface TapeTranscript {
  /** In no order: one that fills a gap lies inside another. */
  passages: WrittenPassage[];
  /** What sounded like speech to the last, and still has no words. */
  wordless: Span[];
}

export interface FillOptions {
  /** A gap's own gaps are heard again too, this many times in all. */
  retries: number;
  translate: boolean;
  hearAgain: (gaps: Span[]) => Promise<WrittenPassage[]>;
}

/** Has whatever has sound and no words heard again, on its own. */
export async function fillGaps(
  tape: Tape,
  first: WrittenPassage[],
  { retries, translate, hearAgain }: FillOptions,
): Promise<TapeTranscript> {
  const wordless: Span[] = [];
  let passages = first;
  let latest = first;
  for (let retry = 0; latest.length > 0; retry++) {
    const gaps: Span[] = [];
    for (const passage of latest) {
      const own = findGaps(tape, passage, translate && passage.language !== 'en');
      if (own.length > 0 && retry < retries) gaps.push(...own);
      else if (passage.soundsLikeSpeech) {
        wordless.push(...(passage.words.length > 0 ? own : [passage.span]));
      }
    }
    latest = await hearAgain(gaps);
    passages = addFound(passages, latest);
  }
  return { passages, wordless };
}
