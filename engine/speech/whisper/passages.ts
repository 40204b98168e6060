import { lengthOf, spansBetween } from '../signal/levels.ts';
import type { Span } from '../signal/levels.ts';
import { encode, toFrames } from './encode.ts';
import type { Encoding } from './encode.ts';
import { findLanguageChanges } from './languages.ts';
import type { Model } from './model.ts';
import { probe, urgeToDescribe } from './probe.ts';
import type { Tape } from '../signal/tape.ts';
import type { Evidence } from './verdict.ts';

/** A part's language counts if it has this probability. */
const LIKELIER_THAN_NOT = 0.5;

/** Up to a window of the tape, in one language, encoded and ready to be written down. */
export interface Passage extends Encoding, Evidence {
  span: Span;
}

export interface ListenOptions {
  splitLanguages: boolean;
  /** No part that is shorter than this is split off. */
  shortestPart?: number;
  /** Called as each window is done, with its `sound` from the lower encoder. */
  onWindow?: (span: Span, sound: Float32Array[]) => void;
}

type Heard = Encoding & { span: Span };

async function hearAlone(model: Model, tape: Tape, span: Span): Promise<Heard> {
  return { ...(await encode(model, await toFrames(model, tape.samplesOf(span)))), span };
}

/**
 * A window's parts in different languages. A slice of a window can mislead: `large-v3-turbo` takes
 * many for English. So a cut stands only if its two sides differ when each is heard alone.
 */
async function splitByLanguage(
  model: Model,
  tape: Tape,
  whole: Heard,
  shortestPart: number,
): Promise<Heard[]> {
  const { start, end } = whole.span;
  const changes = await findLanguageChanges(model, whole, tape.cutCosts.subarray(start, end));
  if (changes.length === 0) return [whole];

  const parts: Heard[] = [];
  for (const span of spansBetween([start, ...changes.map((tick) => start + tick), end])) {
    parts.push(await hearAlone(model, tape, span));
  }
  const impressions = await probe(
    model,
    parts.map(({ encoded }) => encoded),
  );
  // A part with no clear language, such as a pause, stays with the one before it.
  const clear = parts.flatMap(({ span }, index) => {
    const impression = impressions[index];
    if (!impression || lengthOf(span) < shortestPart) return [];
    return impression.certainty >= LIKELIER_THAN_NOT ? [{ ...span, ...impression }] : [];
  });
  const cuts = clear
    .filter(({ language }, index) => index > 0 && language !== clear[index - 1]?.language)
    .map((part) => part.start);

  const heard: Heard[] = [];
  for (const span of spansBetween([start, ...cuts, end])) {
    const same = [whole, ...parts].find(
      (some) => some.span.start === span.start && some.span.end === span.end,
    );
    heard.push(same ?? (await hearAlone(model, tape, span)));
  }
  return heard;
}

/** Encodes windows of the tape, and takes Whisper's first impression of each. */
export async function listen(
  model: Model,
  tape: Tape,
  windows: readonly Span[],
  { splitLanguages, shortestPart = 0, onWindow }: ListenOptions,
): Promise<Passage[]> {
  const heard: Heard[] = [];
  for (const window of windows) {
    const lower = await toFrames(model, tape.samplesOf(window));
    const whole = { ...(await encode(model, lower)), span: window };
    heard.push(
      ...(splitLanguages ? await splitByLanguage(model, tape, whole, shortestPart) : [whole]),
    );
    onWindow?.(window, lower.sound);
  }

  const audio = heard.map(({ encoded }) => encoded);
  const impressions = await probe(model, audio);
  const urges = await urgeToDescribe(model, audio);
  return heard.flatMap((passage, index) => {
    const impression = impressions[index];
    return impression ? [{ ...passage, impression, urgeToDescribe: urges[index] ?? 0 }] : [];
  });
}
