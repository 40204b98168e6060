/**
 * Parakeet standardises whatever it is given, so a voice's frames depend on what was heard with it.
 * Heard among the others in a window, two voices stand well apart, but each seems new in the next
 * window. Heard alone, a phrase sounds the same anywhere, but says less. A sample is a mix of both.
 */
import type { Span } from '../signal/levels.ts';
import { planWindows } from '../signal/plan-windows.ts';
import type { Tape } from '../signal/tape.ts';
import { addScaled, centreOf, difference } from '../speakers/vectors.ts';
import type { Weighted } from '../speakers/vectors.ts';
import type { TapeWord } from '../words/tape-word.ts';
import { encodeLower } from './encode.ts';
import { voiceIn } from './heard-window.ts';
import type { HeardWindow } from './heard-window.ts';
import type { LowerParakeet } from './model.ts';
import { phrasesOf } from './phrases.ts';
import { whiten } from './whiten.ts';

/** How much of a sample is as it was heard in its window. */
const WINDOW_SHARE = 0.4;

export interface TapeVoice extends Span {
  vector: Float32Array;
}

/** A sample, as it sounds in its phrase alone. */
type LoneSample = Span & Weighted;

async function hear(model: LowerParakeet, tape: Tape, span: Span): Promise<HeardWindow> {
  const { voice } = await encodeLower(model, tape.samplesOf(span));
  return { span, voice };
}

function holds(window: Span, { start, end }: Span): boolean {
  const middle = (start + end) / 2;
  return window.start <= middle && middle < window.end;
}

/** The window only sets its samples apart from each other. Their mean stays as it was alone. */
function mixWithWindow(
  samples: readonly LoneSample[],
  window: HeardWindow,
  tape: Tape,
): TapeVoice[] {
  const compared = samples.map((alone) => ({
    alone,
    vector: difference(voiceIn(window, alone, tape.activity).vector, alone.vector),
    weight: alone.weight,
  }));
  const common = centreOf(compared).vector;
  return compared.map(({ alone, vector: change }) => {
    const vector = alone.vector.slice();
    addScaled(vector, difference(change, common), WINDOW_SHARE);
    return { start: alone.start, end: alone.end, vector: whiten(vector) };
  });
}

/**
 * How each word or two sounds, in order. `words` are in order too. `heard` saves encoding those
 * windows again.
 */
export async function sampleVoices(
  model: LowerParakeet,
  tape: Tape,
  words: readonly TapeWord[],
  heard: readonly HeardWindow[],
): Promise<TapeVoice[]> {
  let waiting: LoneSample[] = [];
  for (const phrase of phrasesOf(words, tape.cutCosts)) {
    const alone = await hear(model, tape, phrase);
    waiting.push(
      ...phrase.samples.map((span) => ({ ...span, ...voiceIn(alone, span, tape.activity) })),
    );
  }

  const voices: TapeVoice[] = [];
  for (const span of [...heard.map((window) => window.span), ...planWindows(tape.cutCosts)]) {
    const own = waiting.filter((sample) => holds(span, sample));
    if (own.length === 0) continue;
    waiting = waiting.filter((sample) => !holds(span, sample));
    const window = heard.find((some) => some.span === span) ?? (await hear(model, tape, span));
    voices.push(...mixWithWindow(own, window, tape));
  }
  return voices.sort((a, b) => a.start - b.start);
}
