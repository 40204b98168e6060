/** The guide listens, Parakeet writes what it can and Whisper the rest, and the guide times it. */
import { baseLanguage } from '#core/languages.ts';
import type { Notice } from '#core/transcript/model.ts';
import { standInNotice } from '../choose-lineup.ts';
import type { HeardTapeWord, Hearing, HearingOptions } from '../hearing.ts';
import { STAND_IN } from '../lineup.ts';
import type { GuidedLineup } from '../lineup.ts';
import type { ModelSlots } from '../model-slots.ts';
import type { ProvidedModel } from '../models/ensure-model.ts';
import { Names } from '../parakeet/names.ts';
import type { HeardWindow } from '../parakeet/heard-window.ts';
import { lengthOf } from '../signal/levels.ts';
import { planWindows } from '../signal/plan-windows.ts';
import type { Tape } from '../signal/tape.ts';
import { hearWithWhisper, wordsOf } from '../whisper/hear.ts';
import { languageAmong } from '../whisper/languages.ts';
import { listen } from '../whisper/passages.ts';
import type { Passage } from '../whisper/passages.ts';
import { soundsLikeSpeech } from '../whisper/verdict.ts';
import { blendTimes } from './blend-times.ts';
import { dictate } from './dictate.ts';
import type { Guide } from './model.ts';
import { TOO_SHORT_TO_TELL } from './routing.ts';
import type { NamedPassage } from './routing.ts';
import { timeWords } from './time-words.ts';

/** The shares of the time that the guide's listening and Parakeet's encoding take. */
const LISTENING = 0.15;
const ENCODING = 0.75;

async function whisperOrStandIn(
  name: string,
  { provide }: HearingOptions,
): Promise<{ model: ProvidedModel; notices: Notice[] }> {
  try {
    return { model: await provide({ name }), notices: [] };
  } catch (error) {
    const notices = [standInNotice(error)];
    return { model: await provide({ name: STAND_IN }), notices };
  }
}

function languageNamer(
  heard: readonly Passage[],
  chosen: string | undefined,
): (passage: Passage) => NamedPassage {
  const spoken = heard.filter(soundsLikeSpeech);
  return (passage) => ({
    ...passage,
    language: chosen
      ? baseLanguage(chosen)
      : languageAmong([passage, ...spoken], passage.impression),
    isChosen: chosen !== undefined,
  });
}

async function withFinerTimes(
  guide: Guide,
  tape: Tape,
  heard: readonly Passage[],
  words: readonly HeardTapeWord[],
): Promise<HeardTapeWord[]> {
  const timed: HeardTapeWord[] = [];
  for (const passage of heard) {
    const own = words.filter(
      ({ start }) => start >= passage.span.start && start < passage.span.end,
    );
    const language = own[0]?.language ?? 'en';
    timed.push(...blendTimes(own, await timeWords(guide, tape, passage, { words: own, language })));
  }
  return timed;
}

export async function hearWithGuide(
  slots: ModelSlots,
  lineup: GuidedLineup,
  tape: Tape,
  options: HearingOptions,
): Promise<Hearing> {
  const { language, vocabulary, provide, onProgress } = options;
  const guideModel = await provide({ name: lineup.guide, asGuide: true });
  const guide = await slots.guide(guideModel);
  const heard = await listen(guide, tape, planWindows(tape.cutCosts), {
    splitLanguages: language === undefined,
    shortestPart: TOO_SHORT_TO_TELL,
    onWindow: (span) => onProgress((LISTENING * span.end) / tape.length),
  });

  let done = LISTENING;
  const writers = new Set<string>();
  const parakeetWindows: HeardWindow[] = [];
  const dictated = await dictate(heard, {
    guide,
    tape,
    names: new Names(vocabulary),
    nameLanguage: languageNamer(heard, language),
    hasWhisper: lineup.whisper !== undefined,
    async openParakeet() {
      const model = await provide({ name: lineup.parakeet });
      writers.add(model.title);
      return slots.parakeet(model);
    },
    onHeard(span, voice) {
      if (!heard.some((passage) => passage.span === span)) return;
      parakeetWindows.push({ span, voice });
      onProgress((done += (ENCODING * lengthOf(span)) / tape.length));
    },
  });
  const { wordless, forWhisper } = dictated;
  const words = wordsOf(dictated.passages);
  const notices: Notice[] = [];

  if (lineup.whisper && forWhisper.length > 0) {
    const whisper = await whisperOrStandIn(lineup.whisper, options);
    const rest = await hearWithWhisper(await slots.whisper(whisper.model), tape, {
      ...options,
      windows: forWhisper.toSorted((a, b) => a.start - b.start),
      speakers: false,
      isFirstChunk: false,
      onProgress: (fraction) => onProgress(done + (1 - done) * fraction),
    });
    if (words.length === 0) writers.clear();
    writers.add(whisper.model.title);
    words.push(...rest.words);
    wordless.push(...rest.wordless);
    notices.push(...whisper.notices);
  }

  words.sort((a, b) => a.start - b.start);
  return {
    // Whisper has put the guide out of memory, if it was needed.
    words: await withFinerTimes(await slots.guide(guideModel), tape, heard, words),
    wordless,
    models: [...writers, guideModel.title],
    notices,
    parakeetWindows,
  };
}
