import type { StepOf } from '#core/automations/steps.ts';
import { counted } from '#core/automations/wording.ts';
import { ask, askEachPart } from '#core/language-model/ask.ts';
import { readChapters } from '#core/language-model/chapters.ts';
import type { LanguageModel } from '#core/language-model/model.ts';
import { instructionFor } from '#core/language-model/prompts.ts';
import type { Transcript } from '#core/transcript/model.ts';
import { continueAsking } from '#lambdas/domain/language-model/resume.ts';
import { StepFailed } from '../failure.ts';
import { type Performer, type StepResult, transcriptFor } from './step-call.ts';

/** A run is one stored item, which holds every answer. */
const MAX_ANSWER_BYTES = 30_000;
const TOO_LONG = 'The answer was too long to keep whole, so its end is missing.';

type Work = (
  model: LanguageModel,
  transcript: Transcript,
  step: StepOf<'ask'>,
) => Promise<StepResult>;

function howRead(parts: number): string {
  return parts > 1 ? `in ${parts} parts` : 'in one go';
}

export const writeText: Work = async (model, transcript, step) => {
  const answer = await ask(model, transcript, { question: instructionFor(step) });
  const { read } = new TextEncoder().encodeInto(answer.text, new Uint8Array(MAX_ANSWER_BYTES));
  const notices = read < answer.text.length ? [...answer.notices, TOO_LONG] : answer.notices;
  return {
    message: `The transcript was read ${howRead(answer.parts)}`,
    output: { kind: 'text', text: answer.text.slice(0, read), notices },
  };
};

/** Each part's chapters follow those of the part before, so they need no combining. */
export const writeChapters: Work = async (model, transcript, step) => {
  const answers = await askEachPart(model, transcript, { question: instructionFor(step) });
  const chapters = readChapters(answers.map(({ text }) => text).join('\n'), transcript.durationMs);
  if (chapters.length === 0) {
    throw new StepFailed("The model's answer had no chapters with times in it.");
  }
  const found = `${counted(chapters.length, 'chapter')}, read ${howRead(answers.length)}`;
  const isCut = answers.some((answer) => answer.isCut);
  return {
    message: isCut ? `${found}. The model reached its limit, so some may be missing.` : found,
    output: { kind: 'chapters', chapters },
  };
};

export const askModel: Performer<'ask'> = async (call, step) => {
  const transcript = await transcriptFor(call);
  if (transcript.words.length === 0) return { message: 'There is no speech to ask about' };

  const work = step.task === 'chapters' ? writeChapters : writeText;
  const asked = await continueAsking(call.runtime, { file: call.record, job: call.job }, (model) =>
    work(model, transcript, step),
  );
  return 'result' in asked ? asked.result : asked;
};
