import type { HeardWord, Recognition } from '#core/transcript/model.ts';
import { lastOf, splitIntoRuns, type Run } from '#core/transcript/runs.ts';
import { endsSentence } from '#core/transcript/sentences.ts';
import { joinWords, splitIntoWords } from '#core/transcript/text.ts';
import { spreadOver } from '#core/transcript/word-times.ts';

export type TranslateText = (text: string) => Promise<string>;

/** What one call to Amazon Translate takes. */
export const MAX_CALL_BYTES = 10_000;

/** Where there is no punctuation, a sentence is taken to end at this pause or at this length. */
const SENTENCE_PAUSE_MS = 5000;
const MAX_SENTENCE_WORDS = 100;

/** No translated word is placed in a pause of this length. */
const KEPT_PAUSE_MS = 600;

/**
 * Translates sentence by sentence. Each keeps its speaker, and its new words share the time in
 * which it was said. If `translateText` fails, so does this.
 */
export async function translateRecognition(
  recognition: Recognition,
  targetLanguage: string,
  translateText: TranslateText,
): Promise<Recognition> {
  const sentences = splitIntoRuns(recognition.words, startsSentence);
  const lines = sentences.map((sentence) => joinWords(sentence).replace(/[\r\n]+/g, ' '));

  const translations = await translateInBatches(lines, translateText);
  const words = sentences.flatMap((sentence, index) => retell(sentence, translations[index] ?? ''));
  return { language: targetLanguage, words, notices: recognition.notices };
}

/** A translation for each line, in as few calls as will hold them. */
export async function translateInBatches(
  lines: readonly string[],
  translateText: TranslateText,
): Promise<string[]> {
  const translations: string[] = [];
  for (const batch of batchesOf(lines)) {
    translations.push(...(await translateLines(batch, translateText)));
  }
  return translations;
}

function startsSentence(previous: HeardWord, word: HeardWord, sentence: Run<HeardWord>): boolean {
  return (
    word.speaker !== previous.speaker ||
    endsSentence(previous, word) ||
    word.startMs - previous.endMs >= SENTENCE_PAUSE_MS ||
    sentence.length >= MAX_SENTENCE_WORDS
  );
}

function batchesOf(lines: readonly string[]): string[][] {
  return splitIntoRuns(
    lines,
    (_, line, batch) => Buffer.byteLength([...batch, line].join('\n')) > MAX_CALL_BYTES,
  );
}

/** A translation for each line. Where the translator joins or splits lines, it gets fewer at once. */
async function translateLines(lines: string[], translateText: TranslateText): Promise<string[]> {
  const translation = await translateText(lines.join('\n'));
  if (lines.length === 1) return [translation];

  const translated = translation.split('\n').filter((line) => line.trim() !== '');
  if (translated.length === lines.length) return translated;

  const half = Math.ceil(lines.length / 2);
  return [
    ...(await translateLines(lines.slice(0, half), translateText)),
    ...(await translateLines(lines.slice(half), translateText)),
  ];
}

/** Times the translation's words. A sentence that came back empty stays as it was said. */
function retell(sentence: Run<HeardWord>, translation: string): HeardWord[] {
  const { speaker } = sentence[0];
  const words = splitIntoWords(translation).map((word) =>
    speaker === undefined ? word : { ...word, speaker },
  );
  if (words.length === 0) return sentence;

  const stretches = splitIntoRuns(
    sentence,
    (previous, word) => word.startMs - previous.endMs >= KEPT_PAUSE_MS,
  );
  let wordsSaid = 0;
  const shareSaid = (): number => Math.round((words.length * wordsSaid) / sentence.length);
  return stretches.flatMap((stretch) => {
    const from = shareSaid();
    wordsSaid += stretch.length;
    const span = { startMs: stretch[0].startMs, endMs: lastOf(stretch).endMs };
    return spreadOver(words.slice(from, shareSaid()), span);
  });
}
