import { Tensor } from 'onnxruntime-node';
import { needsSpaceBefore } from '#core/transcript/text.ts';
import type { WrittenWord } from '#core/transcript/text.ts';
import { splitRows } from '../numbers.ts';
import { floatsOf } from '../onnx/sessions.ts';
import type { Span } from '../signal/levels.ts';
import type { Tape } from '../signal/tape.ts';
import { alignWords } from '../whisper/align.ts';
import type { Passage } from '../whisper/passages.ts';
import { taskTokens } from '../whisper/prompt.ts';
import { audioFeeds } from '../whisper/stack-audio.ts';
import type { SpelledWord } from '../words/spell-words.ts';
import type { Guide } from './model.ts';

/** A word's opening punctuation, what is sounded of it, and its closing punctuation. */
const WORD_PARTS = /^(\p{P}*(?=\P{P}))?(.+?)([\p{P}\s]*)$/su;

/** The words as the guide would have written them. */
function spell(
  { tokenizer }: Guide,
  words: readonly WrittenWord[],
): { tokens: number[]; spelled: SpelledWord[] } {
  const tokens: number[] = [];
  const spelled = words.map((word, index) => {
    const [, opening = '', sounded = '', closing = ''] = WORD_PARTS.exec(word.text) ?? [];
    const space = index === 0 || needsSpaceBefore(words[index - 1], word) ? ' ' : '';
    const from = tokens.push(...tokenizer.encode(opening && space + opening));
    const to = tokens.push(...tokenizer.encode(opening ? sounded : space + sounded));
    tokens.push(...tokenizer.encode(closing));
    return { text: word.text, from, to };
  });
  return { tokens, spelled };
}

/**
 * Where on the tape the guide hears each of a passage's words. It reads them all in one pass, and
 * places none of a text that is too long for it.
 */
export async function timeWords(
  guide: Guide,
  tape: Tape,
  { span, encoded, frameSpans }: Passage,
  { words, language }: { words: readonly WrittenWord[]; language: string },
): Promise<(Span | undefined)[]> {
  const prompt = taskTokens(guide, language, false);
  const { tokens, spelled } = spell(guide, words);
  const text = [...prompt, ...tokens];
  if (words.length === 0 || text.length > guide.manifest.maxTokens) return [];

  const { attention } = await guide.aligner.run({
    tokens: new Tensor(Int32Array.from(text), [1, text.length]),
    ...audioFeeds(encoded, 1, guide.manifest.width),
  });
  const times = alignWords(spelled, {
    // A token is chosen with the attention that follows the one before it.
    attention: splitRows(floatsOf(attention), text.length).slice(prompt.length - 1),
    frameSpans,
    activity: tape.activity.subarray(span.start, span.end),
    levels: tape.levels.subarray(span.start, span.end),
  });
  return times.map(
    (time) => time && { start: span.start + time.start, end: span.start + time.end },
  );
}
