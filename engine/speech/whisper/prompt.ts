import { Refusal } from '#engine/refusal.ts';
import type { Model } from './model.ts';

/** Where Whisper's code for a language isn't the usual one. */
const WHISPER_CODES: Record<string, string> = { jv: 'jw', nb: 'no', fil: 'tl', iw: 'he' };

/** Whisper's code for a tag such as `pt-BR`. Refuses a language that the model doesn't know. */
export function whisperLanguage({ manifest }: Model, tag: string): string {
  const [primary = ''] = tag.toLowerCase().split(/[-_]/);
  const known = Object.keys(manifest.tokens.multilingual?.languages ?? { en: 0 });
  const code = known.find((some) => some === primary || some === WHISPER_CODES[primary]);
  if (code) return code;
  throw new Refusal(
    `This speech model doesn't know the language "${tag}". Choose another, or let it be detected.`,
  );
}

export function languageTag(whisperCode: string): string {
  return whisperCode === 'jw' ? 'jv' : whisperCode;
}

/**
 * The names as if they had just been said, which makes Whisper spell them so. They may take a
 * third of the decoder's room: the first that fit are used.
 */
export function vocabularyTokens(
  { manifest, tokenizer }: Model,
  names: readonly string[],
): number[] {
  const room = manifest.maxTokens / 3;
  const [comma, stop] = [tokenizer.encode(','), tokenizer.encode('.')];
  const listed: number[] = [];
  for (const name of names) {
    const tidy = name.normalize().trim().replace(/\s+/g, ' ');
    if (tidy === '' || tidy.length > room) continue;
    const tokens = [...(listed.length > 0 ? comma : []), ...tokenizer.encode(` ${tidy}`)];
    if (listed.length + tokens.length <= room) listed.push(...tokens);
  }
  return listed.length > 0 ? [manifest.tokens.previous, ...listed, ...stop] : [];
}

/** Some more text that was just said, after the tokens that `vocabularyTokens` gave. */
export function withLeadIn(
  { manifest, tokenizer }: Model,
  names: number[],
  text: string,
): number[] {
  return [...(names.length > 0 ? names : [manifest.tokens.previous]), ...tokenizer.encode(text)];
}

/** The tokens that ask for a window's words. */
export function taskTokens({ manifest }: Model, language: string, translate: boolean): number[] {
  const { start, noTimestamps, multilingual } = manifest.tokens;
  const languageToken = multilingual?.languages[language];
  if (!multilingual || languageToken === undefined) return [start, noTimestamps];
  const task = translate && language !== 'en' ? multilingual.translate : multilingual.transcribe;
  return [start, languageToken, task, noTimestamps];
}
